import { nth } from '../nth';

/**
 * Tarjan's strongly connected components, with an explicit stack. A component comes after all
 * those that it leads to, and what is first met from one node stays together.
 */
export function componentsOf<Node>(
  nodes: Iterable<Node>,
  next: (node: Node) => readonly Node[],
): Node[][] {
  const ranks = new Map<Node, number>();
  const open: Node[] = [];
  const path: { ahead: readonly Node[]; tried: number; rank: number; low: number }[] = [];
  const components: Node[][] = [];
  const enter = (node: Node): void => {
    const rank = open.push(node) - 1;
    ranks.set(node, rank);
    path.push({ ahead: next(node), tried: 0, rank, low: rank });
  };
  for (const start of nodes) {
    if (!ranks.has(start)) enter(start);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      if (step.tried < step.ahead.length) {
        const node = nth(step.ahead, step.tried++);
        const rank = ranks.get(node);
        if (rank === undefined) enter(node);
        else step.low = Math.min(step.low, rank);
        continue;
      }
      path.pop();
      const caller = path.at(-1);
      if (caller) caller.low = Math.min(caller.low, step.low);
      if (step.low < step.rank) continue;
      const component = open.splice(step.rank);
      for (const node of component) ranks.set(node, Infinity);
      components.push(component);
    }
  }
  return components;
}
