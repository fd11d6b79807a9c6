// What the vertex and fragment stages share. Colours are linear until `develop`.
precision highp float;

uniform mat4 u_view_projection;
uniform mat4 u_sun_projection;
uniform vec4 u_eye;           // w: seconds
uniform vec4 u_right;         // w: tangent of half the horizontal field of view
uniform vec4 u_up;            // w: tangent of half the vertical field of view
uniform vec4 u_to_sun;        // w: side of the shadow map in texels
uniform vec4 u_sunlight;      // w: snow cover
uniform vec4 u_skylight;      // w: distance at which fog starts
uniform vec4 u_bounce;        // w: fog density
uniform vec4 u_horizon;       // w: -1 while drawing reflections, else 1
uniform vec4 u_zenith;        // w: 1 outdoors, 0 for a thumbnail
uniform vec4 u_soil;          // w: 1 where the field is paved
uniform vec4 u_turf;
uniform vec4 u_water;
uniform vec4 u_players[2];    // w: 1 if on the field
uniform vec4 u_flashes[3];    // w: strength

varying vec3 v_world;
varying vec3 v_normal;
varying vec2 v_uv;
varying vec4 v_colour;
varying vec3 v_finish;        // metal, gloss, glow
varying vec3 v_shadow;
varying vec3 v_clip;
