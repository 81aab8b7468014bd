import { expose } from 'comlink';
import { UnreadableFile, type FileProblem } from '$lib/game/json/unreadable';
import { readProfile, type Profile } from '$lib/game/profile';
import { readMaster } from '$lib/game/read';
import type { Game } from '$lib/game/types';
import type { Proposals } from '$lib/model/editor';
import { sketchQuests } from '$lib/model/sketches';

export interface Reading {
  readonly read?: { readonly game: Game; readonly sketches: Proposals };
  readonly problem?: FileProblem;
  readonly profileProblem?: FileProblem;
}

function problemOf(error: unknown): FileProblem {
  return error instanceof UnreadableFile
    ? error.problem
    : { kind: 'not_a_master', said: String(error) };
}

function read(master: Uint8Array, profileFile?: Uint8Array): Reading {
  let profile: Profile | undefined;
  let profileProblem: FileProblem | undefined;
  try {
    profile = profileFile?.length ? readProfile(profileFile) : undefined;
  } catch (error) {
    profileProblem = problemOf(error);
  }
  try {
    const game = readMaster(master, profile);
    return { read: { game, sketches: sketchQuests(game) }, profileProblem };
  } catch (error) {
    return { problem: problemOf(error), profileProblem };
  }
}

export type Read = typeof read;

expose(read);
