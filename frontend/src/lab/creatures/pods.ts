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
import { FRAGMENT, VERTEX } from "./podShaders";
import type { Pose } from "./poses";

const MOST_CREATURES = 150;
/** Larger than life, to be seen across the tank. */
const SCALE = 1.25;
/** Ahead, left and up of its middle: the pods of reach, sight and speed. */
const SEATS = [
  new Vector3(0.95, 0, -0.2),
  new Vector3(0, 0, 0.3),
  new Vector3(-0.95, 0, -0.2),
] as const;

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
    const body = new Matrix4();
    const part = new Matrix4();
    const colour = new Color();
    const turn = new Quaternion();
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
    this.pods.count = 3 * poses.length;
    this.limbs.count = 2 * poses.length;
    this.mood.needsUpdate = true;
    this.health.needsUpdate = true;
    for (const mesh of [this.pods, this.limbs]) {
      mesh.instanceMatrix.needsUpdate = true;
      if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
    }
  }
}
