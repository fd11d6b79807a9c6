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
#if defined(FIXED) && !defined(FAR)
    float gust = sin(u_eye.w * 1.7 + world.x * 0.8 + world.z * 0.5);
    world.xz += vec2(1.0, 0.4) * gust * i_style.z * a_position.y;
#endif
#if defined(SHRUB) && defined(FAR)
    for (int i = 0; i < 2; i++) {
        vec2 from_player = world.xz - u_player(i).xz;
        world.y *= 1.0 - u_player(i).w * clamp(1.1 - 0.21 * dot(from_player, from_player), 0.0, 0.78);
    }
#elif defined(SHRUB)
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

// Where the sun throws a point on the ground, from the field's centre.
vec2 cast_down(vec3 world) {
    return world.xz - u_to_sun.xz / u_to_sun.y * world.y - 13.0;
}

#ifdef FAR
// Smooth blotches, since not every card lets this stage read the noise.
float blotches(vec2 at) {
    vec2 wave = abs(fract(at + abs(fract(at.yx * 0.77) - 0.5)) - 0.5);
    return wave.x + wave.y;
}

void light_corner(vec2 screen) {
#ifdef SOLID
    vec3 view = eye_from(v_world);
#endif
    vec3 sun = u_sunlight.rgb * max(dot(v_normal, u_to_sun.xyz), 0.0);
    vec3 light = ambient(v_normal);
    vec3 added = vec3(0.0);
#ifdef SNOWED_ON
    v_colour.rgb = under_snow(v_colour.rgb, v_normal, v_finish.x, 0.28 + 0.5 * blotches(v_world.xz * 0.9));
#endif
#ifndef CHEAP
    sun *= 1.0 - 0.3 * smoothstep(0.55, 0.85, blotches(v_world.xz * 0.03 + u_eye.w * 0.008));
    light += flashes(v_world, v_normal);
#endif
#if defined(SOLID) && !defined(FIXED)
    added = glow(v_colour.rgb, v_normal, view, v_finish.z);
#endif
#if defined(SOLID) && !defined(CHEAP) && (defined(WALL) || !defined(FIXED))
    added += shine(v_colour.rgb, v_normal, view, sun * 0.6, v_finish.x, v_finish.y);
    v_colour.rgb *= 1.0 - 0.4 * v_finish.x;
#endif
    float haze = min(max(distance(v_world, u_eye.xyz) - u_skylight.w, 0.0) * u_bounce.w, 0.6);
    float exposure = vignette(screen);
    v_ambient = light * (1.0 - haze) * exposure;
    v_sun = sun * (1.0 - haze) * exposure;
    v_added = mix(added, u_horizon.rgb, haze) * exposure;
#if defined(SKY) || defined(ICE)
    v_sky = tone(mix(u_horizon.rgb, u_zenith.rgb, 0.7) * 0.8 + u_sunlight.rgb * 0.04);
#endif
#ifdef FINISHED_AT_CORNERS
    v_lit = tone(v_colour.rgb * (v_ambient + v_sun) + v_added);
#if SHADOW_TAPS > 0
    v_shaded = tone(v_colour.rgb * v_ambient + v_added);
#endif
#endif
}
#endif

void main() {
    vec3 world = place(vec4(a_position, 1.0));
#if defined(DEPTH)
    // The highest caster wins.
    gl_Position = vec4(cast_down(world) / DEPTH, -world.y / 20.0, 1.0);
    v_world = world;
#else
    world = bend(world);
#ifdef WATER
    world.y += 0.018 * sin(world.x * 1.9 + u_eye.w * 1.3) + 0.014 * sin(world.z * 2.3 - u_eye.w * 1.7);
#endif
#if defined(FROM_ABOVE)
#ifdef SOLID
    // Blades of grass lean away, as the camera would see them.
    world.z -= world.y * 0.6;
#endif
    gl_Position = vec4((world.xz - 13.0) / FROM_ABOVE, 0.0, 1.0);
#elif defined(SKY)
    gl_Position = vec4(a_position.xy, 0.99998, 1.0);
#else
    gl_Position = u_view_projection * vec4(world.x, world.y * u_horizon.w, world.z, 1.0);
#endif
    v_world = world;
#if defined(FAR) && (defined(GROUND) || defined(ICE))
    // Past the painted map's edge, its outer band repeats in a mirror.
    vec2 away = abs(world.xz - 13.0);
    away = min(away, max(24.0 - abs(mod(away - 21.0, 6.0) - 3.0), 45.0 - away));
    v_uv = sign(world.xz - 13.0) * away * (0.5 / PAINTED_REACH) + 0.5;
#else
    v_uv = a_uv;
#endif
#ifdef SPRITE
    v_finish = i_style.wyx;
    v_colour = i_tint;
#else
    // A fit of the screen's gamma that needs no power.
    vec3 colour = a_colour.rgb / 255.0;
    colour *= colour * (0.78 + 0.22 * colour);
    v_normal = normalize(place(vec4(a_normal.xyz / 127.0 - 1.0, 0.0)) + 1e-6);
    v_colour = vec4(mix(colour, vec3(dot(colour, vec3(0.4))), i_style.y) * i_tint.rgb, i_tint.a);
    v_finish = vec3(a_colour.w / 255.0, a_normal.w / 255.0, i_style.x);
#if defined(NIGHT) && defined(FIXED)
    // Whatever has the colour of the scenery's windows is lit from within.
    v_finish.z += 1.6 * u_soil.w * step(distance(a_colour.rgb, vec3(255.0, 210.0, 122.0)), 1.0);
#endif
#ifdef TEXTURED
    // The fragment stage bleaches the texture in the same way.
    v_colour.a = i_style.y;
#endif
#if SHADOW_TAPS > 0
    // Looking up the shadow a little way off the surface keeps it from shading itself.
    vec3 lifted = world + v_normal * vec3(0.1, 0.06, 0.1);
    vec2 on_map = cast_down(lifted) / FIXED_REACH;
    v_shadow = vec4(on_map * 0.5 + 0.5, min(lifted.y, TALLEST), 1.0 - smoothstep(0.82, 0.94, max(abs(on_map.x), abs(on_map.y))));
#endif
#ifdef FAR
    light_corner(gl_Position.xy / gl_Position.w);
#else
    v_fog = fog(world);
    v_clip = gl_Position.xyw;
#endif
#endif
#endif
}
