/** Every creature's three pods and two limbs, as two meshes. */
import {
  Color,
  CylinderGeometry,
  Euler,
  Group,
  IcosahedronGeometry,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  MeshLambertMaterial,
  Quaternion,
  ShaderMaterial,
  Vector3,
} from "three";
import type { Herd } from "../../api/types";

const MOST_CREATURES = 150;
/** Larger than life, to be seen across the tank. */
const SCALE = 1.25;
/** Ahead, left and up of its middle: the pods of reach, sight and speed. */
const SEATS = [
  new Vector3(0.95, 0, -0.2),
  new Vector3(0, 0, 0.3),
  new Vector3(-0.95, 0, -0.2),
] as const;

const NOISE = `
  float hash(vec3 p) { return fract(sin(dot(p, vec3(12.9898, 78.233, 37.719))) * 43758.5453); }
  float blotch(vec3 p) { return 0.5 + 0.17 * (sin(p.x + 1.7 * sin(p.y)) + sin(p.y + 1.7 * sin(p.z)) + sin(p.z + 1.7 * sin(p.x))); }`;

const VERTEX = `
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

const FRAGMENT = `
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

export class Pods extends Group {
  private readonly mood = new InstancedBufferAttribute(new Float32Array(MOST_CREATURES * 3 * 4), 4);
  private readonly health = new InstancedBufferAttribute(
    new Float32Array(MOST_CREATURES * 3 * 2),
    2,
  );
  private readonly pods = new InstancedMesh(
    new IcosahedronGeometry(1, 3)
      .setAttribute("mood", this.mood)
      .setAttribute("health", this.health),
    new ShaderMaterial({ vertexShader: VERTEX, fragmentShader: FRAGMENT }),
    MOST_CREATURES * 3,
  );
  private readonly limbs = new InstancedMesh(
    new CylinderGeometry(0.09, 0.09, 1.07, 5, 1, true),
    new MeshLambertMaterial(),
    MOST_CREATURES * 2,
  );
  /** From a creature's own frame, for the limb to each end pod. */
  private readonly joints = [SEATS[0], SEATS[2]].map((seat) => {
    const along = new Quaternion().setFromUnitVectors(
      new Vector3(0, 1, 0),
      seat.clone().sub(SEATS[1]).normalize(),
    );
    return new Matrix4().compose(seat.clone().lerp(SEATS[1], 0.5), along, new Vector3(1, 1, 1));
  });

  constructor() {
    super();
    for (const mesh of [this.pods, this.limbs]) {
      mesh.setColorAt(0, new Color());
      Object.assign(mesh, { frustumCulled: false, count: 0 });
      this.add(mesh);
    }
  }

  /** `poses` has a place and a heading for each of the herd. Ripples travel with the step. */
  show(herd: Herd, poses: readonly Pose[], step: number): void {
    const [body, part, colour, turn] = [
      new Matrix4(),
      new Matrix4(),
      new Color(),
      new Quaternion(),
    ];
    for (const [n, { place, yaw, pitch }] of poses.entries()) {
      const size = SCALE * (herd.sizes[n] ?? 1);
      const speed = herd.speeds[n] ?? 0;
      turn.setFromEuler(new Euler(0, -pitch, yaw, "ZYX"));
      body.compose(place, turn, new Vector3().setScalar(size));
      colour.set(herd.colours[n] ?? "");
      for (const [pod, seat] of SEATS.entries()) {
        const radius = 0.18 + 0.75 * (herd.talents[n]?.[pod] ?? 0);
        const spikes = pod === 0 ? 0.05 + 0.8 * (herd.aggressions[n] ?? 0) : 0;
        const ripples = pod === 2 ? 0.02 + 0.14 * speed : 0;
        part.makeScale(radius, radius, radius).setPosition(seat);
        this.pods.setMatrixAt(3 * n + pod, part.premultiply(body));
        this.pods.setColorAt(3 * n + pod, colour);
        this.mood.setXYZW(
          3 * n + pod,
          spikes,
          ripples,
          herd.ripples[n] ?? 0,
          (step * 0.6) % (2 * Math.PI),
        );
        this.health.setXY(3 * n + pod, herd.energies[n] ?? 0, herd.ages[n] ?? 0);
      }
      for (const [limb, joint] of this.joints.entries()) {
        this.limbs.setMatrixAt(2 * n + limb, part.multiplyMatrices(body, joint));
        this.limbs.setColorAt(2 * n + limb, colour);
      }
    }
    [this.pods.count, this.limbs.count] = [3 * poses.length, 2 * poses.length];
    const tables = [this.pods, this.limbs].flatMap((mesh) =>
      [mesh.instanceMatrix, mesh.instanceColor ?? []].flat(),
    );
    for (const table of [this.mood, this.health, ...tables]) table.needsUpdate = true;
  }
}

export interface Pose {
  readonly place: Vector3;
  readonly yaw: number;
  readonly pitch: number;
}

/** Each creature part of the way to where the next frame has it, if that still has it. */
export function posesOf(herd: Herd, next: Herd | undefined, share: number): Pose[] {
  const places = new Map(next?.ids.map((id, n) => [id, n]));
  const poseAt = ({ places, yaws, pitches }: Herd, n: number) => ({
    place: new Vector3().fromArray(places[n] ?? []),
    yaw: yaws[n] ?? 0,
    pitch: pitches[n] ?? 0,
  });
  return herd.ids.map((id, n) => {
    const [from, later] = [poseAt(herd, n), places.get(id)];
    if (!next || later === undefined) return from;
    const to = poseAt(next, later);
    const turn = Math.atan2(Math.sin(to.yaw - from.yaw), Math.cos(to.yaw - from.yaw));
    return {
      place: from.place.lerp(to.place, share),
      yaw: from.yaw + share * turn,
      pitch: from.pitch + share * (to.pitch - from.pitch),
    };
  });
}
