// Places one instance of a mesh.
attribute vec3 a_position;
attribute vec2 a_uv;
attribute vec4 a_normal;      // bytes; w: gloss
attribute vec4 a_colour;      // sRGB bytes; w: metal
attribute vec4 i_row_x;
attribute vec4 i_row_y;
attribute vec4 i_row_z;
attribute vec4 i_tint;
attribute vec4 i_style;       // glow, bleach, sway, sprite shape

vec3 place(vec4 point) {
    return vec3(dot(i_row_x, point), dot(i_row_y, point), dot(i_row_z, point));
}

// Plants lean in the wind, and duck where they would hide a player.
vec3 bend(vec3 world) {
    float gust = sin(u_eye.w * 1.7 + world.x * 0.8 + world.z * 0.5);
    world.xz += vec2(1.0, 0.4) * gust * i_style.z * a_position.y;
#ifdef SHRUB
    for (int i = 0; i < 2; i++) {
        vec2 in_front = u_player(i).xz + normalize(u_eye.xz - u_player(i).xz + 0.001) * 0.5;
        world.y *= 1.0 - 0.78 * u_player(i).w * (1.0 - smoothstep(1.2, 2.3, distance(world.xz, in_front)));
    }
#endif
    return world;
}

vec4 fog(vec3 world) {
    vec3 ray = world - u_eye.xyz;
    float depth = max(length(ray) - u_skylight.w, 0.0) * u_bounce.w;
    // The land ends inside a bank of fog, wherever the camera is.
    float rim = smoothstep(58.0, 84.0, length(world.xz - 13.0));
    return vec4(sky(normalize(vec3(ray.x, max(ray.y, 0.0), ray.z) + 1e-4)), max(1.0 - exp(-depth), rim));
}

void main() {
    vec3 world = bend(place(vec4(a_position, 1.0)));
#ifdef WATER
    world.y += 0.018 * sin(world.x * 1.9 + u_eye.w * 1.3) + 0.014 * sin(world.z * 2.3 - u_eye.w * 1.7);
#endif
    vec3 colour = pow(a_colour.rgb / 255.0, vec3(2.2));
    v_world = world;
    v_normal = normalize(place(vec4(a_normal.xyz / 127.0 - 1.0, 0.0)) + 1e-6);
    v_uv = a_uv;
    v_fog = fog(world);
    v_colour = vec4(mix(colour, vec3(dot(colour, vec3(0.4))), i_style.y) * i_tint.rgb, i_tint.a);
    v_finish = vec3(a_colour.w / 255.0, a_normal.w / 255.0, i_style.x);
#ifdef TEXTURED
    // The fragment stage bleaches the texture in the same way.
    v_colour.a = i_style.y;
#endif
#ifdef SPRITE
    v_finish.xy = i_style.wy;
    v_colour.rgb = i_tint.rgb;
#endif
    // Looking up the shadow a little way off the surface keeps it from shading itself.
    v_shadow = (u_sun_projection * vec4(world + v_normal * (110.0 / u_to_sun.w), 1.0)).xyz * 0.5 + 0.5;

#if defined(DEPTH)
    gl_Position = u_sun_projection * vec4(world, 1.0);
    v_shadow = gl_Position.xyz * 0.5 + 0.5;
#elif defined(SKY)
    gl_Position = vec4(a_position.xy, 0.99998, 1.0);
#else
    gl_Position = u_view_projection * vec4(world.x, world.y * u_horizon.w, world.z, 1.0);
#endif
    v_clip = gl_Position.xyw;
}
