// What the vertex and fragment stages share. Colours are linear until `develop`.
precision highp float;

// One array, because each uniform costs a browser a call.
uniform vec4 u_values[25];
#define u_eye u_values[0]        // w: seconds
#define u_right u_values[1]      // w: tangent of half the horizontal field of view
#define u_up u_values[2]         // w: tangent of half the vertical field of view
#define u_to_sun u_values[3]     // w: side of the shadow map in texels
#define u_sunlight u_values[4]   // w: snow cover
#define u_skylight u_values[5]   // w: distance at which fog starts
#define u_bounce u_values[6]     // w: fog density
#define u_horizon u_values[7]    // w: -1 while drawing reflections, else 1
#define u_zenith u_values[8]     // w: 1 outdoors, 0 for a thumbnail
#define u_soil u_values[9]
#define u_turf u_values[10]      // w: the lens's shift to the right
#define u_water u_values[11]     // w: the lens's shift upward
#define u_player(i) u_values[12 + i] // w: 1 if on the field
#define u_flash(i) u_values[14 + i]  // w: strength
#define u_view_projection mat4(u_values[17], u_values[18], u_values[19], u_values[20])
#define u_sun_projection mat4(u_values[21], u_values[22], u_values[23], u_values[24])

varying vec3 v_world;
varying vec3 v_normal;
varying vec2 v_uv;
varying vec4 v_colour;
varying vec3 v_finish;        // metal, gloss, glow
varying vec3 v_shadow;
varying vec3 v_clip;
varying vec4 v_fog;           // a: how thick

vec3 sky(vec3 direction) {
    vec3 air = mix(u_horizon.rgb, u_zenith.rgb, smoothstep(0.0, 0.36, direction.y));
    float towards_sun = max(dot(direction, u_to_sun.xyz), 0.0);
    return air + u_sunlight.rgb * 0.3 * towards_sun * towards_sun * towards_sun;
}
