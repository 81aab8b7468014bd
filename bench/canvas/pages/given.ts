import type { BenchCamera, BenchPlan } from '../plans';

/** The plan and the camera, which the benchmark leaves in the page's storage. */
export const { plan, camera } = JSON.parse(localStorage.getItem('given')!) as {
  plan: BenchPlan;
  camera: BenchCamera;
};
