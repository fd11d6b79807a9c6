// One `main` for each material.

// A straight `smoothstep`, which with fixed ends needs no division.
#define ramp(from, to, value) clamp(((value) - (from)) * (1.0 / ((to) - (from))), 0.0, 1.0)

// A wall thins out where it stands between the camera and a player.
float wall_opacity() {
    float opacity = 1.0;
#if !defined(MIRRORED) && !defined(FAR)
    for (int i = 0; i < 2; i++) {
        vec3 from_player = v_world - u_player(i).xyz;
        vec3 sight = normalize(u_eye.xyz - u_player(i).xyz);
        float off_line = length(from_player - sight * dot(from_player, sight));
        float in_front = smoothstep(0.55, 0.8, dot(from_player.xz, normalize(sight.xz + 1e-5)));
        opacity -= 0.6 * u_player(i).w * in_front * (1.0 - smoothstep(0.45, 0.95, off_line));
    }
#endif
    return max(opacity, 0.4);
}

#if defined(DEPTH)
void main() {
    gl_FragColor = vec4(1.0, v_world.y / TALLEST, 0.0, 1.0);
}

#elif defined(FAR) && defined(SKY)
void main() {
    gl_FragColor = vec4(v_sky, 1.0);
}

#elif defined(FAR) && (defined(GROUND) || defined(ICE))
// Its colours were painted once, with its grass, by the shaders below.
void main() {
    vec4 painted = texture2D(t_noise, v_uv);
    vec4 floor_map = vec4(1.0);
#ifdef GROUND
    if (abs(v_world.z - 13.0) < 14.0) floor_map = texture2D(t_surface, (v_world.xz + 3.0) / 32.0);
#endif
    vec3 albedo = painted.rgb * painted.rgb * (0.62 + 0.38 * floor_map.r);
    gl_FragColor = vec4(develop(shade(albedo, v_normal, 0.0, 0.0, floor_map.r, SHADOW_TAPS == 0 ? floor_map.b : 1.0)), painted.a);
#if defined(ICE) && defined(CHEAP)
    // With nothing else mirrored in it, the sky need not be drawn underneath.
    gl_FragColor = vec4(mix(v_sky, gl_FragColor.rgb, painted.a), 1.0);
#endif
}

#elif defined(LAMP)
// v_finish.y is 0 for a pool of light. For a ray from -y to +y, it is how much of its full length a wall leaves it.
void main() {
    float along = v_uv.y * 0.5 + 0.5;
    float pool = max(1.0 - dot(v_uv, v_uv), 0.0);
    float ray = max(1.0 - abs(v_uv.x) / (0.02 + along * 0.98), 0.0) * smoothstep(1.0, 0.82, along);
    ray *= smoothstep(0.0, 0.14, along * v_finish.y) * (1.0 - 0.85 * along * along * v_finish.y * v_finish.y);
    gl_FragColor = vec4(v_colour.rgb * v_colour.a * (v_finish.y > 0.0 ? ray : pool * pool), 0.0);
}

#elif defined(SKY)
void main() {
    vec2 aside = (v_clip.xy - vec2(u_turf.w, u_water.w)) * vec2(u_right.w, u_up.w);
    vec3 ray = normalize(cross(u_up.xyz, u_right.xyz) + u_right.xyz * aside.x + u_up.xyz * aside.y);
    // Below the horizon the sky is seen only in the ice.
    ray.y = abs(ray.y);
    vec4 puffs = noise(ray.xz / (ray.y + 0.14) * 0.06 + u_eye.w * 0.001);
    float cloud = smoothstep(0.48, 0.75, puffs.r * 0.7 + puffs.g * 0.3) * smoothstep(0.01, 0.14, ray.y);
    vec3 air = sky(ray);
#ifdef NIGHT
    vec2 dome = ray.xz / (ray.y + 0.6) * 110.0;
    float is_star = step(0.975, fract(sin(dot(floor(dome), vec2(12.99, 78.23))) * 437.58));
    air += is_star * smoothstep(0.3, 0.1, length(fract(dome) - 0.5)) * smoothstep(0.0, 0.06, ray.y) * u_soil.w * u_soil.w;
#endif
    gl_FragColor = vec4(develop(mix(air, u_horizon.rgb * 1.1 + u_sunlight.rgb * 0.4, cloud * 0.8)), 1.0);
}

#elif defined(GROUND)
// v_uv.x is how bare the ground is. The surface map holds openness (r), trampling (g) and sunshine (b).
void main() {
    vec2 at = v_world.xz;
    vec4 broad = noise(at * 0.027);
    vec4 fine = noise(at * 0.16);
    vec4 floor_map = texture2D(t_surface, (at + 3.0) / 32.0);
#ifdef CHEAP
    vec4 grit = fine;
#else
    vec4 grit = noise(vec2(at.x + at.y, at.x - at.y) * 0.37);
#endif
    float snow = u_sunlight.w;

    // Stepped tones read as painted patches, where smooth ones would read as blur.
    float lush = broad.r * 0.6 + broad.b * 0.3 + fine.g * 0.1 + (grit.b - 0.5) * 0.06;
    float tone = 0.5 * (smoothstep(0.41, 0.44, lush) + smoothstep(0.55, 0.58, lush));
    vec3 turf = u_turf.rgb * mix(mix(vec3(0.76, 0.88, 0.9), vec3(1.2, 1.1, 0.92), tone), vec3(1.0), 0.85 * snow);
    vec3 soil = u_soil.rgb * (0.84 + 0.32 * broad.b);
    float worn = v_uv.x + floor_map.g * 0.36 + (broad.g - 0.5) * 0.7 + (fine.g - 0.5) * 0.22 + (grit.b - 0.5) * 0.13;
    vec3 albedo = mix(turf, soil, 0.22 * smoothstep(0.3, 0.5, worn) + 0.78 * smoothstep(0.5, 0.525, worn));
#ifdef PAVED
    vec2 from_centre = abs(at - 13.0);
    vec2 in_slab = abs(fract(at * 0.5) - 0.5);
    float joint = smoothstep(0.475, 0.495, max(in_slab.x, in_slab.y));
    float crack = (1.0 - smoothstep(0.0, 0.014, abs(fine.r - 0.5))) * smoothstep(0.52, 0.66, broad.b);
    float oil = smoothstep(0.62, 0.68, broad.g * 0.8 + fine.g * 0.2);
    vec3 slab = soil * (0.9 + 0.3 * fract(sin(dot(floor(at * 0.5), vec2(12.99, 78.23))) * 437.58));
    vec2 lane = (1.0 - smoothstep(0.05, 0.08, abs(mod(at - 1.0, 8.0) - 4.0))) * step(0.45, fract(at.yx * 0.5 + 0.22));
    slab = mix(slab, vec3(0.6, 0.42, 0.06), max(lane.x, lane.y) * smoothstep(0.3, 0.6, fine.b) * 0.8);
    slab *= (1.0 - 0.5 * max(joint, crack)) * (1.0 - 0.3 * oil);
    float outside = max(from_centre.x, from_centre.y);
    albedo = mix(albedo, slab, step(outside, 13.1));
    // Outside the yard lie the remains of older aprons, and a road runs round it.
    vec2 cell = floor(at * 0.5);
    float is_apron = step(0.35, sin(cell.x * 0.7 + sin(cell.y * 0.9)) * sin(cell.y * 0.55 + 1.0) + (fine.b - 0.5) * 0.5);
    albedo = mix(albedo, slab * 0.75, is_apron * step(14.5, outside));
    float dash = step(abs(outside - 19.6), 0.07) * step(0.5, fract((at.x + at.y) * 0.4)) * smoothstep(0.3, 0.6, fine.b);
    float kerb = step(1.3, abs(outside - 19.6));
    vec3 road = mix(vec3(0.045, 0.048, 0.056) * (0.7 + broad.b), vec3(0.36, 0.34, 0.28), max(dash, kerb * 0.6));
    albedo = mix(albedo, road, step(abs(outside - 19.6) + (fine.g - 0.5) * 0.3, 1.48));
#endif
    albedo *= v_colour.rgb * (1.0 + (grit.a - 0.5) * (0.3 - 0.2 * snow));
    vec3 normal = normalize(v_normal + vec3(fine.r - 0.5, 0.0, fine.g - 0.5) * (0.08 + 0.22 * snow));
#ifdef FROM_ABOVE
    gl_FragColor = vec4(sqrt(albedo * (1.0 + dot(normal - v_normal, u_to_sun.xyz) * 1.3)), 1.0);
#else
    float sunny = SHADOW_TAPS == 0 ? floor_map.b : 1.0;
    gl_FragColor = vec4(develop(fogged(shade(albedo * mix(0.62, 1.0, floor_map.r), normal, 0.0, 0.0, floor_map.r, sunny))), 1.0);
#endif
}

#elif defined(WATER)
// v_uv.x is 0 at the shore and 1 in open water.
void main() {
    vec2 at = v_world.xz;
    vec4 a = noise(at * vec2(0.08, 0.14) + u_eye.w * vec2(0.024, 0.009));
    vec4 b = noise(at * vec2(0.11, 0.2) + u_eye.w * vec2(-0.008, 0.026) + a.rg * 0.04);
    vec3 normal = normalize(vec3(a.b - b.b, 2.4, a.g - b.g + (a.a - b.a) * 0.4));
    float depth = smoothstep(0.3, 1.05, v_uv.x + (a.r - 0.5) * 0.3);
    vec3 albedo = mix(u_water.rgb * vec3(3.0, 2.3, 1.25), u_water.rgb * (0.7 + 0.6 * b.r), depth);
    float crest = smoothstep(0.645, 0.68, (a.b + b.b) * 0.5);
    float lapping = v_uv.x + (b.b - 0.5) * 0.3 + 0.05 * sin(u_eye.w * 1.9 + at.x * 1.3 + at.y);
    float foam = 1.0 - smoothstep(0.42, 0.47, lapping) + 0.35 * (1.0 - smoothstep(0.02, 0.05, abs(lapping - 0.68)));
    albedo = mix(albedo, vec3(0.62, 0.76, 0.8), max(foam * 0.75, crest * 0.3));
#ifdef FAR
    vec3 colour = shade(albedo, normal, 0.0, 1.0, 1.0, 1.0) + u_zenith.rgb * 0.05;
#else
    vec3 view = to_eye();
    float mirror = 0.03 + 0.4 * pow(1.0 - max(dot(normal, view), 0.0), 4.0);
    vec3 colour = mix(shade(albedo, normal, 0.0, 1.0, 1.0, 1.0), sky(reflect(-view, normal)), mirror);
#endif
    gl_FragColor = vec4(develop(fogged(colour)), 1.0);
}

#elif defined(ICE)
// A film over the mirrored world. v_uv.x is 0 at the frosted edge.
void main() {
    vec4 grain = noise(v_world.xz * 0.07);
    vec4 fine = noise(v_world.xz * vec2(0.05, 0.4) + v_world.zx * 0.11);
    float crack = (1.0 - smoothstep(0.0, 0.012, abs(grain.g - 0.5))) * smoothstep(0.35, 0.6, grain.r);
    float frost = max(max(crack * 0.7, 0.3 * smoothstep(0.55, 0.8, fine.b)), 1.0 - smoothstep(0.1, 0.55, v_uv.x + (grain.a - 0.5) * 0.7));
    vec3 albedo = mix(mix(vec3(0.05, 0.26, 0.48), vec3(0.14, 0.46, 0.62), grain.r), vec3(0.8, 0.9, 0.96), frost);
#ifdef FROM_ABOVE
    gl_FragColor = vec4(sqrt(albedo), mix(0.56, 1.0, frost));
#else
    vec3 colour = shade(albedo, normalize(vec3(grain.b - 0.5, 9.0, fine.g - 0.5)), 0.0, 1.0, 1.0, 1.0);
    gl_FragColor = vec4(develop(fogged(colour)), mix(0.56, 1.0, frost));
#endif
}

#elif defined(BRICK) && defined(FAR)
// The bricks below would blur to one colour, so these are larger, with soft joints.
void main() {
    float is_top = step(0.5, v_normal.y);
    vec2 place = vec2(abs(v_normal.x) > 0.5 ? v_world.z : v_world.x, mix(v_world.y * 1.25, v_world.z, is_top)) * vec2(1.5, 3.0);
    place.x += 0.5 * floor(place.y);
    vec2 inside = abs(fract(place) - 0.5);
    float mortar = max(ramp(0.37, 0.5, inside.x), ramp(0.22, 0.5, inside.y));
    float seed = fract(dot(floor(place), vec2(0.3183, 0.5671)));
    float clay = fract(seed * seed * 37.0);
    float to_edge = max(abs(v_uv.x), abs(v_uv.y));
    vec3 albedo = mix(vec3(0.3, 0.082, 0.042), vec3(0.47, 0.17, 0.08), clay) + vec3(0.04, 0.025, 0.015) * is_top;
    albedo = mix(albedo, vec3(0.17, 0.085, 0.055), mortar * 0.7) * v_colour.rgb;
    albedo = mix(albedo, vec3(0.62, 0.34, 0.19), ramp(0.66, 0.95, to_edge) * 0.5);
    float height = ramp(-0.1, 0.75, v_world.y);
    albedo *= 0.55 + 0.45 * height;
#ifdef SNOWY
    albedo = mix(albedo, SNOW, is_top * ramp(0.5, 0.3, to_edge) * (1.0 - mortar) * step(0.25, clay) * 0.85);
#endif
    gl_FragColor = vec4(develop(shade(albedo, v_normal, 0.0, 0.0, 0.6 + 0.4 * height, 1.0)), 1.0);
}

#elif defined(BRICK)
// The surface map is a tile of courses: tone (r), mortar (g) and the slope of each brick's edge (b, a).
void main() {
    vec3 normal = normalize(v_normal);
    vec3 along = abs(normal.x) > 0.5 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
    vec3 across = normal.y > 0.5 ? vec3(0.0, 0.0, 0.8) : vec3(0.0, 1.0, 0.0);
    vec4 course = texture2D(t_surface, vec2(dot(v_world, along) / 4.0, dot(v_world, across) / 1.6));
    vec4 stain = noise(v_world.xz * 0.06 + v_world.y * 0.05);
    float is_top = step(0.5, normal.y);
    // The open edges of the top are worn round and pale, which outlines every wall.
    vec2 edge = smoothstep(0.72, 0.95, abs(v_uv)) * sign(v_uv);
    float rim = max(abs(edge.x), abs(edge.y));
    vec3 clay = mix(vec3(0.24, 0.058, 0.03), vec3(0.52, 0.17, 0.075), course.r * 0.8 + stain.g * 0.4 - 0.1);
    clay = mix(clay, vec3(0.5, 0.25, 0.14), is_top * (0.1 + 0.5 * smoothstep(0.4, 0.8, stain.r)));
    vec3 albedo = mix(clay, vec3(0.2, 0.13, 0.09), course.g * 0.85) * v_colour.rgb;
    albedo = mix(albedo, u_turf.rgb * 0.8, smoothstep(0.58, 0.8, stain.b * 0.6 + stain.r * 0.4) * (0.25 + 0.55 * course.g));
    albedo = mix(albedo, vec3(0.66, 0.38, 0.22), rim * 0.55 * (1.0 - course.g));
    float height = smoothstep(-0.1, 0.75, v_world.y);
    float snow = u_sunlight.w * is_top * smoothstep(0.0, 0.14, 0.3 + stain.a * 0.4 - max(abs(v_uv.x), abs(v_uv.y)));
    // The joints and the darkest bricks stay bare, so that a wall still reads as brick from above.
    snow *= (1.0 - course.g) * smoothstep(0.2, 0.45, course.r);
    albedo = mix(albedo * mix(0.55, 1.0, height), SNOW, snow * 0.9);
    normal += (along * (course.b - 0.5) + across * (course.a - 0.5)) * 1.3 * (1.0 - snow) + vec3(edge.x, 0.0, edge.y) * 0.6;
    gl_FragColor = vec4(develop(fogged(shade(albedo, normalize(normal), 0.0, 0.0, mix(0.6, 1.0, height), 1.0))), wall_opacity());
}

#elif defined(SPRITE)
// Premultiplied: v_finish holds the shape, its parameter, and how much it adds light instead of covering.
void main() {
    float radius = length(v_uv);
    float shape = v_finish.x;
    vec3 ink = v_colour.rgb;
    float glare = max(1.0 - radius, 0.0);
    vec2 side = abs(v_uv);
    float cover;
    // Software GL works through every branch, so each is kept short.
    if (shape < 0.5) {
        cover = glare * glare;
    } else if (shape < 1.5) {
        cover = smoothstep(0.0, 0.55, glare);
    } else if (shape < 2.5) {
        cover = min(glare * 20.0, 1.0) * max(ramp(-0.08, -0.03, v_finish.y - glare), 0.3 * radius * radius);
    } else if (shape < 3.5) {
        cover = clamp(2.2 * (1.0 - sqrt(side.x) - sqrt(side.y)), 0.0, 1.0) + 0.5 * glare * glare * glare;
    } else if (shape < 4.5) {
        cover = min(ramp(0.5, 0.58, side.x), ramp(1.0, 0.9, side.x)) * (1.0 - 0.7 * ramp(0.2, 0.7, side.y));
    } else if (shape < 6.5) {
        float is_cloud = shape - 5.0;
        float ragged = noise(v_world.xz * 0.16 + v_world.y * 0.13).g - 0.4;
        cover = smoothstep(0.2, 0.8, glare + 0.08 * is_cloud - 0.55 * ragged);
        // Smoke has no light of its own.
        ink *= 1.0 - 0.6 * u_soil.w * (1.0 - v_finish.z);
    } else if (shape > 7.5) {
        float inside = min(0.7 - v_uv.y, 0.5 * (v_uv.y + 0.95) - 0.86 * side.x);
        cover = ramp(0.0, 0.08, inside);
        ink *= 0.12 + 0.88 * ramp(0.14, 0.22, inside);
    } else {
        float edge = max(side.x, side.y);
        cover = min(ramp(0.78, 0.82, edge), ramp(1.0, 0.96, edge)) * ramp(0.36, 0.4, min(side.x, side.y));
    }
    cover *= v_colour.a;
    gl_FragColor = vec4(ink * cover, cover * (1.0 - v_finish.z));
}

#elif defined(BUBBLE)
void main() {
    float rim = pow(1.0 - abs(dot(normalize(v_normal), to_eye())), 2.2);
    float band = smoothstep(0.8, 1.0, sin(v_world.y * 9.0 - u_eye.w * 5.0));
    float cover = (0.05 + 0.8 * rim + 0.08 * band) * v_colour.a;
    gl_FragColor = vec4(sqrt(v_colour.rgb) * cover, cover * 0.5);
}

#elif defined(FROM_ABOVE)
void main() {
    gl_FragColor = vec4(sqrt(v_colour.rgb), 1.0);
}

#elif defined(FINISHED_AT_CORNERS)
void main() {
#if SHADOW_TAPS == 0
    gl_FragColor = vec4(v_lit, 1.0);
#else
    gl_FragColor = vec4(mix(v_shaded, v_lit, sun_visibility()), 1.0);
#endif
}

#elif defined(FAR)
void main() {
    gl_FragColor = vec4(develop(shade(v_colour.rgb, v_normal, 0.0, 0.0, 1.0, 1.0)), 1.0);
}

#else
void main() {
    vec3 normal = normalize(v_normal);
    vec3 albedo = v_colour.rgb;
    float opacity = 1.0;
#if defined(TEXTURED)
    vec4 texel = texture2D(t_surface, v_uv);
    if (texel.a < 0.5) discard;
    vec3 painted = pow(texel.rgb, vec3(2.2));
    albedo *= mix(painted, vec3(dot(painted, vec3(0.5))), v_colour.a);
    if (dot(normal, to_eye()) < -0.2) normal = -normal;
#else
    // Grime, fixed to the mesh so that it travels with a tank.
    albedo *= 0.88 + 0.24 * noise(v_uv).b;
#endif
#ifdef SNOWED_ON
    albedo = under_snow(albedo, normal, v_finish.x, noise(v_world.xz * 0.21).g);
#endif
#ifdef WALL
    opacity = wall_opacity();
#endif
    vec3 colour = shade(albedo, normal, v_finish.x, v_finish.y, 1.0, 1.0) + glow(albedo, normal, to_eye(), v_finish.z);
    gl_FragColor = vec4(develop(fogged(colour)), opacity);
}
#endif
