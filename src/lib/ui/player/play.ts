import type { SceneId } from '$lib/game/scene';
import type { CardId } from '$lib/model/records';
import { sheets } from '../state/sheets.svelte';

/** A card's ▶: the scenes of its moments, or its script. */
export function playCard(id: CardId): void {
  sheets.open(import('./PlayerSheet.svelte'), { card: id });
}

/** `line` is an index among the scene's events. */
export function playScene(scene: SceneId, line?: number): void {
  sheets.open(import('./PlayerSheet.svelte'), { scene, line });
}

export function walkFrom(id: CardId): void {
  sheets.open(import('./WalkSheet.svelte'), { from: id });
}
