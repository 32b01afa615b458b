// u16 newest tick | u8 held ms | u16 parts received | u16 next page | u32 page mask
// u8 count | count × u16 wanted id
// u8 0
// u8 1 | u16 first step | u8 runs | runs × (u8 repeats | i8 x | i8 z | u8 facing | u8 buttons)
// u8 2 | u16 number | u8 correction | i32 x | i32 y | i32 z | u8 facing | u8 gait
import { ByteWriter } from './bytes.js';
import { MOVE_ID, writeFrame } from './frames.js';
import type { State, Step } from './state.js';

export const MAX_STEPS = 64;
export const MAX_WANTED = 64;

export interface Receipt {
  readonly newestTick: number;
  readonly heldMs: number;
  readonly partsReceived: number;
  readonly nextPage: number;
  readonly pageMask: number;
}

export type Motion =
  | { readonly kind: 'none' }
  | { readonly kind: 'steps'; readonly firstStep: number; readonly steps: readonly Step[] }
  | {
      readonly kind: 'report';
      readonly number: number;
      readonly correction: number;
      readonly state: State;
    };

export function packMove(receipt: Receipt, wanted: readonly number[], motion: Motion): Uint8Array {
  const out = new ByteWriter();
  out.u16(receipt.newestTick).u8(receipt.heldMs).u16(receipt.partsReceived);
  out.u16(receipt.nextPage).u32(receipt.pageMask);
  out.u8(wanted.length);
  for (const id of wanted) out.u16(id);

  switch (motion.kind) {
    case 'none':
      out.u8(0);
      break;
    case 'steps': {
      const runs = runsOf(motion.steps);
      out.u8(1).u16(motion.firstStep).u8(runs.length);
      for (const { repeats, step } of runs) out.u8(repeats).u32(step);
      break;
    }
    case 'report': {
      const { x, y, z, facing, gait } = motion.state;
      out.u8(2).u16(motion.number).u8(motion.correction);
      out.u32(x).u32(y).u32(z).u8(facing).u8(gait);
      break;
    }
  }
  return writeFrame(MOVE_ID, out.finish());
}

function runsOf(steps: readonly Step[]): { repeats: number; step: number }[] {
  const runs: { repeats: number; step: number }[] = [];
  for (const { x, z, facing, run, jump, pace = 0 } of steps) {
    const buttons = (run ? 1 : 0) | (jump ? 2 : 0) | (pace << 2);
    const step = (x & 0xff) | ((z & 0xff) << 8) | (facing << 16) | (buttons << 24);
    const last = runs.at(-1);
    if (last?.step === step) last.repeats++;
    else runs.push({ repeats: 1, step });
  }
  return runs;
}
