import '@xyflow/svelte/dist/style.css';
import { SvelteFlow } from '@xyflow/svelte';
import { mount } from 'svelte';
import { camera, plan } from './given';

// Its plain nodes, with their sizes given so that its culling works from the first frame.
mount(SvelteFlow, {
  target: document.body,
  props: {
    nodes: plan.cards.map(({ id, title, x, y, width, height }) => ({
      id,
      position: { x, y },
      width,
      height,
      data: { label: title },
      handles: [
        { type: 'target', position: 'top', x: width / 2, y: 0 },
        { type: 'source', position: 'bottom', x: width / 2, y: height },
      ],
    })),
    edges: plan.arrows.map(({ from, to }) => ({
      id: `${from}>${to}`,
      source: `c${from}`,
      target: `c${to}`,
    })),
    initialViewport: camera,
    minZoom: 0.001,
    onlyRenderVisibleElements: true,
    // From far, a finger always lands on a node, and must pan all the same.
    nodesDraggable: false,
    colorMode: 'dark',
  },
});
