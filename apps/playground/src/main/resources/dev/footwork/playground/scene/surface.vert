attribute vec3 a_position;
attribute vec3 a_normal;
attribute vec4 a_color;
uniform mat4 u_model;
uniform mat4 u_view;
uniform vec4 u_tint;
varying vec3 v_place;
varying vec3 v_normal;
varying vec4 v_colour;

void main() {
    vec4 place = u_model * vec4(a_position, 1.0);
    vec3 x = u_model[0].xyz;
    vec3 y = u_model[1].xyz;
    vec3 z = u_model[2].xyz;
    v_place = place.xyz;
    v_normal = normalize(x * a_normal.x / dot(x, x) + y * a_normal.y / dot(y, y) + z * a_normal.z / dot(z, z));
    v_colour = a_color * u_tint;
    gl_Position = u_view * place;
}
