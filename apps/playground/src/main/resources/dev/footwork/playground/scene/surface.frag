uniform sampler2D u_shadows;
uniform float u_shadowPixels;
uniform float u_shadowGap;
uniform mat4 u_sunView;
uniform vec3 u_eye;
uniform vec3 u_toSun;
uniform vec4 u_haze;
uniform float u_lowest;
uniform float u_grid;
uniform float u_indoors;
varying vec3 v_place;
varying vec3 v_normal;
varying vec4 v_colour;

float litAt(vec2 pixel, float depth) {
    vec3 digits = texture2D(u_shadows, (pixel + 0.5) / u_shadowPixels).rgb;
    return step(depth, dot(digits, vec3(1.0, 1.0 / 255.0, 1.0 / 65025.0)));
}

// Blends four pixels of the shadow map, and fades out towards its border.
float sunlight(vec3 normal) {
    vec3 seen = (u_sunView * vec4(v_place + normal * u_shadowGap, 1.0)).xyz;
    float depth = 0.5 + 0.5 * seen.z - 0.0001;
    vec2 at = (0.5 + 0.5 * seen.xy) * u_shadowPixels - 0.5;
    vec2 pixel = floor(at);
    vec2 share = at - pixel;
    float lit = mix(
        mix(litAt(pixel, depth), litAt(pixel + vec2(1.0, 0.0), depth), share.x),
        mix(litAt(pixel + vec2(0.0, 1.0), depth), litAt(pixel + vec2(1.0, 1.0), depth), share.x),
        share.y);
    return mix(lit, 1.0, smoothstep(0.8, 1.0, max(max(abs(seen.x), abs(seen.y)), abs(seen.z))));
}

// Lines a metre apart, which fade where they would be closer than the pixels, and a faint chequer of 5 m.
float grid(vec3 normal) {
    vec3 facing = abs(normal);
    vec2 at = facing.y >= max(facing.x, facing.z) ? v_place.xz : facing.x > facing.z ? v_place.zy : v_place.xy;
    vec2 pixel = max(fwidth(at), 0.0001);
    vec2 width = max(pixel, 0.02);
    vec2 line = clamp((0.5 * width - abs(fract(at + 0.5) - 0.5)) / pixel + 0.5, 0.0, 1.0)
        * (1.0 - smoothstep(0.03, 0.3, pixel));
    vec2 square = floor(at / 5.0 + 0.001);
    return 0.2 * max(line.x, line.y) + 0.045 * mod(square.x + square.y, 2.0);
}

void main() {
    vec3 toEye = u_eye - v_place;
    vec3 normal = normalize(v_normal);
    // A level's triangles may be wound either way.
    normal *= u_grid > 0.5 && dot(normal, toEye) < 0.0 ? -1.0 : 1.0;
    vec3 sky = mix(vec3(0.47, 0.48, 0.54), vec3(0.62, 0.68, 0.79), 0.5 + 0.5 * normal.y) + 0.04 * normal.z;
    vec3 sun = vec3(0.55, 0.47, 0.33) * max(dot(normal, u_toSun), 0.0) * sunlight(normal);
    vec3 colour = v_colour.rgb * (sky + sun) * (1.0 - u_grid * grid(normal));
    // Where the level casts no shadows, a tint by height tells one floor from the next.
    colour *= 1.0 - u_grid * u_indoors * abs(normal.y) * (0.17 + vec3(0.08, 0.05, 0.0) * sin(2.2 * v_place.y));
    float haze = max(1.0 - exp(-dot(toEye, toEye) / 9000.0), 1.0 - smoothstep(0.0, 7.0, v_place.y - u_lowest));
    gl_FragColor = vec4(mix(colour, u_haze.rgb, haze), v_colour.a);
}
