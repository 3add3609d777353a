"""The rasteriser's GLSL. Pictures are drawn upside down, so that OpenGL's first row is the top one."""

OCCLUDER_COUNT = 12

_OCCLUSION = f"""
uniform vec4 occluders[{OCCLUDER_COUNT}];
// The share of the ambient light that spheres along the limbs let through.
float openness(vec3 place, vec3 normal) {{
    float open = 1.0;
    for (int i = 0; i < {OCCLUDER_COUNT}; i++) {{
        vec3 to = occluders[i].xyz - place;
        float inverse = inversesqrt(dot(to, to)), size = min(occluders[i].w * inverse, 0.9);
        open *= 1.0 - max(dot(normal, to) * inverse, 0.0) * size * size;
    }}
    return open;
}}
"""

_SUNLIGHT = """
uniform sampler2DShadow shadows;
uniform float shadow_blur;
float sunlit(vec3 at) {
    vec2 a = vec2(shadow_blur, 0.4 * shadow_blur), b = vec2(-a.y, a.x);
    return 0.25 * (texture(shadows, vec3(at.xy + a, at.z)) + texture(shadows, vec3(at.xy - a, at.z))
        + texture(shadows, vec3(at.xy + b, at.z)) + texture(shadows, vec3(at.xy - b, at.z)));
}
"""

_SKINNING = """
in vec3 position; in vec4 real; in vec4 dual;
uniform vec3 up;
vec3 turned(vec3 v) { return v + 2.0 * cross(real.xyz, cross(real.xyz, v) + real.w * v) / dot(real, real); }
vec3 skinned() {
    vec3 shift = 2.0 * (real.w * dual.xyz - dual.w * real.xyz + cross(real.xyz, dual.xyz)) / dot(real, real);
    vec3 place = turned(position) + shift;
    // Toes and skis bend where they meet the ground.
    return place - 0.95 * up * min(dot(place, up), 0.0);
}
"""

DEPTH_VERTEX = f"""#version 330
{_SKINNING}
uniform mat4 sun_from_world;
void main() {{ gl_Position = vec4(2.0 * (sun_from_world * vec4(skinned(), 1.0)).xyz - 1.0, 1.0); }}
"""

BODY_VERTEX = f"""#version 330
{_SKINNING}{_OCCLUSION}
in vec3 normal; in vec3 colour; in vec4 cover;
uniform mat4 clip_from_world, sun_from_world;
uniform vec3 eye, to_sun, sky, bounce;
uniform float gloss;
out vec3 bare, ambient, in_sun; out vec4 covered; out vec2 weave, direct;
void main() {{
    vec3 place = skinned(), facing = turned(normal), to_eye = normalize(eye - place);
    gl_Position = clip_from_world * vec4(place, 1.0);
    bare = colour;
    covered = cover;
    weave = vec2(abs(position.y) + 0.8 * position.x, position.z);
    float from_above = clamp(0.5 + 0.4 * facing.z + 0.2 * dot(facing, to_sun), 0.0, 1.0);
    ambient = mix(bounce, sky, from_above) * openness(place, facing);
    float highlight = gloss * pow(max(dot(facing, normalize(to_eye + to_sun)), 0.0), 14.0);
    direct = vec2(max(dot(facing, to_sun), 0.0), highlight);
    in_sun = (sun_from_world * vec4(place + 0.02 * facing + 0.03 * to_sun, 1.0)).xyz;
}}
"""

BODY_FRAGMENT = f"""#version 330
{_SUNLIGHT}
in vec3 bare, ambient, in_sun; in vec4 covered; in vec2 weave, direct;
uniform sampler2D noise;
uniform vec3 sun, cloth[8];
uniform vec4 prints[4];
uniform vec2 print_shift;
out vec4 pixel;
void main() {{
    vec3 first = bare, second = bare;
    vec4 print = vec4(0.0);
    for (int i = 0; i < 4; i++)
        if (covered[i] > 0.0) {{ first = cloth[2 * i]; second = cloth[2 * i + 1]; print = prints[i]; }}
    vec3 albedo = texture(noise, weave * print.xy + print_shift).r < print.z ? second : first;
    float crease = 1.0 + print.w * (texture(noise, weave * vec2(1.3, 0.6) + print_shift).g - 0.5);
    vec3 light = sun * sunlit(in_sun);
    // A gamma of two stands in for sRGB's curve.
    pixel = vec4(sqrt(crease * ((albedo * albedo + 0.004) * (ambient + light * direct.x) + light * direct.y)), 1.0);
}}
"""

SCREEN_VERTEX = """#version 330
in vec2 corner;
uniform mat3 ray_from_clip;
out vec3 ray;
void main() { gl_Position = vec4(corner, 0.0, 1.0); ray = ray_from_clip * vec3(corner, 1.0); }
"""

BACKDROP_FRAGMENT = """#version 330
in vec3 ray;
uniform sampler2D ground, wall;
uniform vec3 eye, up, enclosure;
uniform float ground_tile, wall_height, lane;
out vec4 pixel;
void main() {
    vec2 from = eye.xy - enclosure.xy;
    float a = dot(ray.xy, ray.xy), b = dot(from, ray.xy), c = dot(from, from) - enclosure.z * enclosure.z;
    vec3 on_wall = eye + ray * (sqrt(b * b - a * c) - b) / a;
    vec3 on_ground = eye - ray * dot(eye, up) / min(dot(ray, up), -1e-4);
    vec2 out_of = on_wall.xy - enclosure.xy;
    vec2 on_picture = vec2(atan(out_of.y, out_of.x) * enclosure.z / 4.0, dot(on_wall, up)) / wall_height;
    vec3 floor_colour = texture(ground, on_ground.xy / ground_tile).rgb;
    if (lane > 0.0) {
        float off_line = abs(fract(on_ground.y / lane) - 0.5) * lane, soft = fwidth(on_ground.y) + 1e-4;
        float line = clamp((0.025 - off_line) / soft + 0.5, 0.0, 1.0) * min(0.05 / soft, 1.0);
        floor_colour = mix(floor_colour, vec3(0.88), line);
    }
    pixel = vec4(mix(floor_colour, texture(wall, on_picture).rgb, step(0.0, on_picture.y)), 1.0);
}
"""

SHADOW_VERTEX = f"""#version 330
{_OCCLUSION}
in vec2 corner;
uniform mat4 clip_from_world, sun_from_world;
uniform vec3 up, middle;
out vec3 in_sun; out float open;
void main() {{
    // The grid is finest under the body.
    vec3 place = middle + vec3(3.0 * corner * abs(corner), 0.0);
    place.z -= dot(place, up) / up.z;
    gl_Position = clip_from_world * vec4(place, 1.0);
    in_sun = (sun_from_world * vec4(place, 1.0)).xyz;
    open = mix(openness(place, up), 1.0, min(dot(corner, corner), 1.0));
}}
"""

SHADOW_FRAGMENT = f"""#version 330
{_SUNLIGHT}
in vec3 in_sun; in float open;
uniform float sun_share;
out vec4 pixel;
void main() {{
    bool mapped = all(lessThan(abs(in_sun.xy - 0.5), vec2(0.49)));
    pixel = vec4(0.0, 0.0, 0.0, 1.0 - sqrt(mix(open * open, mapped ? sunlit(in_sun) : 1.0, sun_share)));
}}
"""
