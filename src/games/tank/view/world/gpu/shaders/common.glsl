// What the vertex and fragment stages share. Colours are linear until `tone`.
precision highp float;

// One array, because each uniform costs a browser a call.
uniform vec4 u_values[21];
#define u_eye u_values[0]        // w: seconds
#define u_right u_values[1]      // w: tangent of half the horizontal field of view
#define u_up u_values[2]         // w: tangent of half the vertical field of view
#define u_to_sun u_values[3]     // w: side of the fixed shadow map in texels
#define u_sunlight u_values[4]   // w: snow cover
#define u_skylight u_values[5]   // w: distance at which fog starts
#define u_bounce u_values[6]     // w: fog density
#define u_horizon u_values[7]    // w: -1 while drawing reflections, else 1
#define u_zenith u_values[8]     // w: 1 outdoors, 0 for a thumbnail
#define u_soil u_values[9]       // w: how dark the night is
#define u_turf u_values[10]      // w: the lens's shift to the right
#define u_water u_values[11]     // w: the lens's shift upward
#define u_player(i) u_values[12 + i] // w: 1 if on the field
#define u_flash(i) u_values[14 + i]  // w: strength
#define u_view_projection mat4(u_values[17], u_values[18], u_values[19], u_values[20])

// Half the side of each square map that lies over the field, in tiles.
const float FIXED_REACH = 30.0;
const float MOVING_REACH = 17.0;
const float PAINTED_REACH = 1024.0 / 42.0;
// The greatest height that a shadow map tells.
const float TALLEST = 8.0;

varying vec4 v_shadow;        // xy: where on the fixed map; z: height; w: 0 past the map's edge
#if defined(FAR) && defined(SOLID) && !defined(NIGHT)
// Even its finished colours are worked out at the corners, and nothing else is handed on.
#define FINISHED_AT_CORNERS
#define shared_value
varying vec3 v_lit;
varying vec3 v_shaded;
#else
#define shared_value varying
#endif
shared_value vec3 v_world;
shared_value vec3 v_normal;
shared_value vec2 v_uv;
shared_value vec4 v_colour;
shared_value vec3 v_finish;   // metal, gloss, glow
#ifdef FAR
// From far off a face is a few pixels, so its light is worked out at its corners. Fog and vignette are in these.
shared_value vec3 v_ambient;
shared_value vec3 v_sun;
shared_value vec3 v_added;
#if defined(SKY) || defined(ICE)
varying vec3 v_sky;           // as the ice mirrors it
#endif
#else
varying vec3 v_clip;
varying vec4 v_fog;           // a: how thick
#endif

vec3 sky(vec3 direction) {
    vec3 air = mix(u_horizon.rgb, u_zenith.rgb, smoothstep(0.0, 0.36, direction.y));
    float towards_sun = max(dot(direction, u_to_sun.xyz), 0.0);
    return air + u_sunlight.rgb * 0.3 * towards_sun * towards_sun * towards_sun;
}

vec3 eye_from(vec3 world) {
    return normalize(u_eye.xyz - vec3(world.x, world.y * u_horizon.w, world.z)) * vec3(1.0, u_horizon.w, 1.0);
}

float vignette(vec2 screen) {
    return 0.8 - 0.13 * dot(screen, screen) * u_zenith.w;
}

// Narkowicz's fit of the ACES curve, and a fit of the screen's gamma.
vec3 tone(vec3 colour) {
    colour = sqrt(clamp(colour * (2.51 * colour + 0.03) / (colour * (2.43 * colour + 0.59) + 0.14), 0.0, 1.0));
    return colour * (1.15 - 0.15 * colour);
}

vec3 ambient(vec3 normal) {
    return mix(u_bounce.rgb, u_skylight.rgb, normal.y * 0.5 + 0.5);
}

// At night they are in the map of lamplight instead.
vec3 flashes(vec3 world, vec3 normal) {
    float light = 0.0;
#ifndef NIGHT
    for (int i = 0; i < 3; i++) {
        vec3 to_flash = u_flash(i).xyz - world;
        float squared = dot(to_flash, to_flash) + 0.6;
        float facing = max(dot(normal, to_flash) * inversesqrt(squared), 0.0);
        light += u_flash(i).w * (facing + 0.1) / squared;
    }
#endif
    return vec3(1.0, 0.5, 0.16) * light;
}

// What a surface mirrors of the sky and the sun.
vec3 shine(vec3 albedo, vec3 normal, vec3 view, vec3 sun, float metal, float gloss) {
    vec3 mirrored = reflect(-view, normal);
    vec3 surroundings = mix(u_bounce.rgb, sky(mirrored), smoothstep(-0.25, 0.15, mirrored.y));
    // A bright patch of sky behind the camera, so that metal glints from every side.
    surroundings += u_sunlight.rgb * smoothstep(0.72, 0.98, dot(mirrored, normalize(view + vec3(-0.3, 0.8, 0.0)))) * gloss;
    float grazing = 1.0 - clamp(dot(normal, view), 0.0, 1.0);
    grazing *= grazing;
    float highlight = pow(max(dot(normal, normalize(view + u_to_sun.xyz)), 0.0), 8.0 + 56.0 * gloss * gloss);
    vec3 reflectance = mix(vec3(0.05 + 0.2 * grazing * grazing) * gloss, albedo, metal);
    return reflectance * (surroundings * 0.7 + sun * highlight * 5.0 * gloss);
}

// Hottest where it faces the camera, so that a glowing solid keeps its shape.
vec3 glow(vec3 albedo, vec3 normal, vec3 view, float strength) {
    float facing = max(dot(normal, view), 0.0);
    return albedo * strength * (0.25 + 1.3 * facing * facing);
}

#if defined(SNOWY) && defined(FIXED)
#define SNOWED_ON
#endif
const vec3 SNOW = vec3(0.80, 0.85, 0.93);

vec3 under_snow(vec3 albedo, vec3 normal, float metal, float drift) {
#if defined(WALL)
    float cover = 0.52;
#elif defined(SHRUB)
    float cover = 0.6;
#else
    float cover = step(metal, 0.1);
#endif
    return mix(albedo, SNOW, smoothstep(0.0, 0.1, normal.y * cover - 0.22 - 0.6 * drift));
}
