const NOISE = `
  float hash(vec3 p) { return fract(sin(dot(p, vec3(12.9898, 78.233, 37.719))) * 43758.5453); }
  float blotch(vec3 p) { return 0.5 + 0.17 * (sin(p.x + 1.7 * sin(p.y)) + sin(p.y + 1.7 * sin(p.z)) + sin(p.z + 1.7 * sin(p.x))); }`;

export const VERTEX = `
  attribute vec4 mood; // spikes, ripples, their wavelength, and their phase
  attribute vec2 health; // energy and age
  varying vec3 skin, seen, tint;
  varying vec2 state;
  ${NOISE}
  void main() {
    float own = hash(floor(position * 40.0 + 0.37));
    float spike = mood.x * step(0.8, own);
    float ripple = mood.y * sin(position.x * mix(12.0, 5.0, mood.z) + mood.w);
    float wear = 0.16 * health.y * (fract(own * 7.0) - 0.5);
    vec4 place = modelViewMatrix * instanceMatrix * vec4(position * (1.0 + spike + ripple + wear), 1.0);
    skin = position; seen = place.xyz; state = health;
    // Brightened, or a dark species would be lost against the ground.
    tint = (instanceColor + 0.01) * inversesqrt(0.01 + max(max(instanceColor.r, instanceColor.g), instanceColor.b));
    gl_Position = projectionMatrix * place;
  }`;

export const FRAGMENT = `
  varying vec3 skin, seen, tint;
  varying vec2 state;
  ${NOISE}
  void main() {
    float health = smoothstep(0.0, 0.28, state.x);
    if (blotch(skin * 6.0) > 0.2 + 0.85 * health) discard;
    vec3 facing = normalize(cross(dFdx(seen), dFdy(seen)));
    float light = 0.3 + 0.7 * max(dot(facing, normalize(vec3(0.4, 0.7, 0.6))), 0.0);
    light = mix(light, ceil(light * 3.0) / 3.0 * (0.6 + 0.5 * blotch(skin * 11.0)), state.y);
    float rim = pow(1.0 - abs(facing.z), 3.0);
    gl_FragColor = vec4(tint * light * mix(0.6, 1.1, health) + 0.25 * rim * health, 1.0);
    #include <colorspace_fragment>
  }`;
