import {
  Box3,
  Box3Helper,
  BoxGeometry,
  BufferGeometry,
  Color,
  DirectionalLight,
  EllipseCurve,
  GridHelper,
  Group,
  HemisphereLight,
  IcosahedronGeometry,
  InstancedMesh,
  Line,
  LineBasicMaterial,
  Matrix4,
  MeshLambertMaterial,
  PerspectiveCamera,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { CreaturesPicture } from "../../api/types";
import { BOARD, PALETTE } from "../../model/vocabulary";
import { Pods } from "./pods";
import { type Pose, posesOf } from "./poses";

const SIDE = 40;
const MIDDLE = new Vector3().setScalar(SIDE / 2);
const MOST_FOOD = 300;
const MOST_BARRIERS = 6;
const FIELD_OF_VIEW = 40;
const FAR = 98;
const NEAR = 14;
/** In the window's own units, from -1 to 1. */
const PICKING_REACH = 0.12;

/** A sphere's three great circles, which hide nothing. */
function bubble(color?: string): Group {
  const circle = new BufferGeometry().setFromPoints(new EllipseCurve().getPoints(64));
  const material = new LineBasicMaterial({ color, opacity: 0.6, transparent: true });
  const ring = () => new Line(circle, material);
  return new Group().add(ring(), ring().rotateX(Math.PI / 2), ring().rotateY(Math.PI / 2));
}

/** The tank, with z up. */
export class TankScene {
  /** Something other than the run has changed what is to be seen. */
  stale = true;
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.5, 400);
  private readonly orbit: OrbitControls;
  private readonly pods = new Pods();
  private readonly food = new InstancedMesh(
    new IcosahedronGeometry(0.3, 1),
    new MeshLambertMaterial({ color: PALETTE.green, emissive: PALETTE.forest }),
    MOST_FOOD,
  );
  private readonly barriers = new InstancedMesh(
    new BoxGeometry(),
    new MeshLambertMaterial({
      color: PALETTE.blue,
      opacity: 0.4,
      transparent: true,
      depthWrite: false,
    }),
    MOST_BARRIERS,
  );
  private readonly sight = bubble(PALETTE.sky);
  private readonly reach = bubble(PALETTE.yellow);
  private poses: Pose[] = [];
  private followed = false;

  constructor(canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    const floor = new GridHelper(SIDE, 8, BOARD.dot, BOARD.dot).rotateX(Math.PI / 2);
    floor.position.set(SIDE / 2, SIDE / 2, 0);
    const walls = new Box3Helper(
      new Box3(new Vector3(), MIDDLE.clone().multiplyScalar(2)),
      BOARD.wall_top,
    );
    const sun = new DirectionalLight("white", 1.6);
    sun.position.set(1, -2, 3);
    const { pods, food, barriers, sight, reach } = this;
    food.frustumCulled = false;
    barriers.frustumCulled = false;
    this.scene.background = new Color(BOARD.floor);
    this.scene.add(
      new HemisphereLight("white", "grey"),
      sun,
      floor,
      walls,
      pods,
      food,
      barriers,
      sight,
      reach,
    );
    this.camera.up.set(0, 0, 1);
    this.camera.position.set(0.5, -1, 0.42).setLength(FAR).add(MIDDLE);
    this.orbit = new OrbitControls(this.camera, canvas);
    // The controls claim every touch, yet a swipe up or down must scroll the page.
    canvas.style.touchAction = "pan-y";
    Object.assign(this.orbit, { minDistance: 3, maxDistance: 2 * FAR });
    this.orbit.target.copy(MIDDLE);
    this.orbit.listenToKeyEvents(canvas);
    const markStale = () => {
      this.stale = true;
    };
    this.orbit.addEventListener("change", markStale);
    canvas.addEventListener("webglcontextrestored", markStale);
  }

  resize(width: number, height: number, ratio: number): void {
    this.renderer.setPixelRatio(Math.min(ratio, 2));
    this.renderer.setSize(width, height, false);
    this.camera.aspect = width / height;
    this.camera.zoom = Math.min(this.camera.aspect, 1); // so that a tall window holds the whole tank
    this.camera.updateProjectionMatrix();
    this.stale = true;
  }

  draw(
    picture: CreaturesPicture,
    next: CreaturesPicture | undefined,
    share: number,
    following: boolean,
  ): void {
    const { herd, food, barriers, watched, step } = picture;
    this.poses = posesOf(herd, next?.herd, share);
    this.pods.show(herd, this.poses, step + share * ((next?.step ?? step) - step));
    fill(
      this.food,
      food.map((place) => new Matrix4().setPosition(new Vector3().fromArray(place))),
    );
    fill(this.barriers, barriers.map(slab));
    const subject = this.poses[herd.ids.indexOf(watched?.id ?? 0)]?.place;
    for (const range of ["sight", "reach"] as const) {
      this[range].visible = Boolean(subject);
      this[range].position.copy(subject ?? MIDDLE);
      this[range].scale.setScalar(watched?.[range] ?? 1);
    }
    this.aim(following ? subject : undefined);
    this.renderer.render(this.scene, this.camera);
    this.stale = false;
  }

  /** The place in the herd of the creature nearest to a point of the window, if any is near. */
  pick(x: number, y: number): number | undefined {
    const gaps = this.poses.map(({ place }) => {
      const seen = place.clone().project(this.camera);
      return seen.z < 1 ? new Vector2(x, y).distanceTo(new Vector2(seen.x, seen.y)) : Infinity;
    });
    const least = Math.min(...gaps);
    return least < PICKING_REACH ? gaps.indexOf(least) : undefined;
  }

  dispose(): void {
    this.orbit.dispose();
    this.renderer.dispose();
  }

  /** Keeps the angle that the visitor chose. It comes close to follow one, and draws back after. */
  private aim(subject: Vector3 | undefined): void {
    const { position } = this.camera;
    const offset = position.clone().sub(this.orbit.target);
    if (Boolean(subject) !== this.followed) {
      offset.setLength(subject ? NEAR : FAR);
      this.orbit.target.copy(MIDDLE);
    }
    this.followed = Boolean(subject);
    if (subject) this.orbit.target.copy(subject);
    position.copy(this.orbit.target).add(offset);
    this.orbit.update();
  }
}

function slab([low = [], high = []]: number[][]): Matrix4 {
  const box = new Box3(new Vector3().fromArray(low), new Vector3().fromArray(high));
  return new Matrix4().scale(box.getSize(new Vector3())).setPosition(box.getCenter(new Vector3()));
}

function fill(mesh: InstancedMesh, matrices: Matrix4[]): void {
  for (const [number, matrix] of matrices.entries()) mesh.setMatrixAt(number, matrix);
  mesh.count = matrices.length;
  mesh.instanceMatrix.needsUpdate = true;
}
