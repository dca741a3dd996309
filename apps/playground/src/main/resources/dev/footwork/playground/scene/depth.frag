// The depth, spread over three colour channels: every driver can read those back.
void main() {
    vec3 digits = fract(gl_FragCoord.z * vec3(1.0, 255.0, 65025.0));
    gl_FragColor = vec4(digits - vec3(digits.yz / 255.0, 0.0), 1.0);
}
