// Sun, sky, shadows, fog and tone mapping.
uniform highp sampler2D t_shadow;
uniform sampler2D t_noise;    // four tiling noises, from broad (r) to fine (a)
uniform sampler2D t_surface;

const vec3 SNOW = vec3(0.80, 0.85, 0.93);

vec4 noise(vec2 at) {
    return texture2D(t_noise, at);
}

// The shadow map holds 16 bits of depth as a colour, since not every browser has depth textures.
vec4 pack_depth(float depth) {
    return vec4(floor(depth * 255.0) / 255.0, fract(depth * 255.0), 0.0, 1.0);
}

float unpack_depth(vec4 colour) {
    // A phone may read a texel at half precision, so the high byte is made whole again.
    return (floor(colour.r * 255.0 + 0.5) + colour.g) / 255.0;
}

// A square of depth tests whose border is weighted by coverage, so that edges glide between texels.
float sun_visibility() {
#if SHADOW_TAPS == 0
    return 1.0;
#else
    vec2 texel = v_shadow.xy * u_to_sun.w - 0.5 * float(SHADOW_TAPS - 1);
    vec2 part = fract(texel);
    vec2 corner = floor(texel) + 0.5;
    float lit = 0.0;
    for (int y = 0; y < SHADOW_TAPS; y++) {
        for (int x = 0; x < SHADOW_TAPS; x++) {
            float weight = (x == 0 ? 1.0 - part.x : x == SHADOW_TAPS - 1 ? part.x : 1.0)
                * (y == 0 ? 1.0 - part.y : y == SHADOW_TAPS - 1 ? part.y : 1.0);
            float nearest = unpack_depth(texture2D(t_shadow, (corner + vec2(x, y)) / u_to_sun.w));
            lit += weight * step(v_shadow.z - 0.0005, nearest);
        }
    }
    vec2 from_centre = abs(v_shadow.xy - 0.5);
    float beyond = smoothstep(0.45, 0.5, max(from_centre.x, from_centre.y));
    return mix(lit / float((SHADOW_TAPS - 1) * (SHADOW_TAPS - 1)), 1.0, beyond);
#endif
}

vec3 to_eye() {
    return normalize(u_eye.xyz - vec3(v_world.x, v_world.y * u_horizon.w, v_world.z)) * vec3(1.0, u_horizon.w, 1.0);
}

// `sunny` is for shadows that were worked out beforehand.
vec3 shade(vec3 albedo, vec3 normal, float metal, float gloss, float openness, float sunny) {
    vec3 sun = u_sunlight.rgb * sunny * sun_visibility() * max(dot(normal, u_to_sun.xyz), 0.0);
    vec3 light = mix(u_bounce.rgb, u_skylight.rgb, normal.y * 0.5 + 0.5) * openness;
#ifdef CHEAP
    return albedo * (light + sun);
#else
    sun *= 1.0 - 0.3 * smoothstep(0.5, 0.72, noise(v_world.xz * 0.011 + u_eye.w * 0.003).r) * u_zenith.w;
    light += sun;
    for (int i = 0; i < 3; i++) {
        vec3 to_flash = u_flash(i).xyz - v_world;
        float squared = dot(to_flash, to_flash) + 0.6;
        float facing = max(dot(normal, to_flash) * inversesqrt(squared), 0.0);
        light += vec3(1.0, 0.5, 0.16) * u_flash(i).w * (facing + 0.1) / squared;
    }

    vec3 view = to_eye();
    vec3 mirrored = reflect(-view, normal);
    vec3 surroundings = mix(u_bounce.rgb, sky(mirrored), smoothstep(-0.25, 0.15, mirrored.y));
    // A bright patch of sky behind the camera, so that metal glints from every side.
    surroundings += u_sunlight.rgb * smoothstep(0.72, 0.98, dot(mirrored, normalize(view + vec3(-0.3, 0.8, 0.0)))) * gloss;
    float grazing = pow(1.0 - clamp(dot(normal, view), 0.0, 1.0), 4.0);
    float highlight = pow(max(dot(normal, normalize(view + u_to_sun.xyz)), 0.0), 8.0 + 56.0 * gloss * gloss);
    vec3 reflectance = mix(vec3(0.05 + 0.2 * grazing) * gloss, albedo, metal);
    return albedo * light * (1.0 - 0.4 * metal) + reflectance * (surroundings * 0.7 + sun * highlight * 5.0 * gloss);
#endif
}

vec3 under_snow(vec3 albedo, vec3 normal, float cover) {
    float drift = noise(v_world.xz * 0.21).g;
    float depth = smoothstep(0.0, 0.1, normal.y * cover * u_sunlight.w - 0.22 - 0.6 * drift);
    return mix(albedo, SNOW, depth);
}

vec3 fogged(vec3 colour) {
    return mix(colour, v_fog.rgb, v_fog.a);
}

// Narkowicz's fit of the ACES curve, a vignette, and the screen's gamma.
vec3 develop(vec3 colour) {
    vec2 screen = v_clip.xy / v_clip.z;
    colour *= 0.8 - 0.13 * dot(screen, screen) * u_zenith.w;
    colour = colour * (2.51 * colour + 0.03) / (colour * (2.43 * colour + 0.59) + 0.14);
    return pow(clamp(colour, 0.0, 1.0), vec3(1.0 / 2.2));
}
