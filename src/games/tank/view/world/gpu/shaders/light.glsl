// Shadows, lamplight, fog and tone mapping.
uniform sampler2D t_shadow;   // of what stands still
uniform sampler2D t_moving;   // the shadows of what moves, or at night the lamplight
uniform sampler2D t_noise;    // four tiling noises, from broad (r) to fine (a); for far ground, the painted map
uniform sampler2D t_surface;

vec4 noise(vec2 at) {
    return texture2D(t_noise, at);
}

// A shadow map holds whether the sun is blocked (r), and below what height (g). Both may be filtered,
// so one look gives a soft edge, with no depth texture.
float shadow(vec4 texel) {
    return clamp((texel.g * TALLEST - texel.r * v_shadow.z) * 7.0, 0.0, texel.r);
}

float shadow_in(sampler2D map, vec2 at) {
#if SHADOW_TAPS > 1
    vec2 aside = vec2(0.9, 0.35) / u_to_sun.w;
    vec2 across = vec2(-aside.y, aside.x);
    return 0.25 * (shadow(texture2D(map, at + aside)) + shadow(texture2D(map, at - aside))
        + shadow(texture2D(map, at + across)) + shadow(texture2D(map, at - across)));
#else
    return shadow(texture2D(map, at));
#endif
}

float sun_visibility() {
#if SHADOW_TAPS == 0
    return 1.0;
#else
    float shaded = shadow_in(t_shadow, v_shadow.xy);
#if !defined(NIGHT) && !(defined(FAR) && defined(FIXED))
    shaded = max(shaded, shadow_in(t_moving, (v_shadow.xy - 0.5) * (FIXED_REACH / MOVING_REACH) + 0.5));
#endif
    return 1.0 - shaded * v_shadow.w;
#endif
}

vec3 lamplight(vec3 normal) {
#ifdef NIGHT
    // A face takes the light of the ground before it, so the side that is turned to a lamp is the brighter.
    vec2 at = (v_world.xz + normal.xz * 0.45 - 13.0) / MOVING_REACH;
    vec3 lamps = texture2D(t_moving, at * 0.5 + 0.5).rgb;
    float fading = clamp((1.0 - max(abs(at.x), abs(at.y))) * 6.0, 0.0, 1.0) * clamp(1.25 - v_world.y * 0.3, 0.0, 1.0);
    // Snow needs less, or it would glare.
    return lamps * lamps * fading * u_soil.w * (3.6 - 2.0 * u_sunlight.w);
#else
    return vec3(0.0);
#endif
}

vec3 to_eye() {
    return eye_from(v_world);
}

// `sunny` is for shadows that were worked out beforehand.
vec3 shade(vec3 albedo, vec3 normal, float metal, float gloss, float openness, float sunny) {
#ifdef FAR
    return albedo * (v_ambient * openness + v_sun * (sunny * sun_visibility()) + lamplight(v_normal) * 0.75) + v_added;
#else
    vec3 sun = u_sunlight.rgb * sunny * sun_visibility() * max(dot(normal, u_to_sun.xyz), 0.0);
    vec3 light = ambient(normal) * openness + lamplight(normal);
#ifdef CHEAP
    return albedo * (light + sun);
#else
    sun *= 1.0 - 0.3 * smoothstep(0.5, 0.72, noise(v_world.xz * 0.011 + u_eye.w * 0.003).r) * u_zenith.w;
    light += sun + flashes(v_world, normal);
    return albedo * light * (1.0 - 0.4 * metal) + shine(albedo, normal, to_eye(), sun, metal, gloss);
#endif
#endif
}

vec3 fogged(vec3 colour) {
#ifdef FAR
    return colour;
#else
    return mix(colour, v_fog.rgb, v_fog.a);
#endif
}

vec3 develop(vec3 colour) {
#ifndef FAR
    colour *= vignette(v_clip.xy / v_clip.z);
#endif
    return tone(colour);
}
