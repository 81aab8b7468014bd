import { camera, plan } from './given';

// The least that a canvas can do: flat rectangles and hairlines for what is in view, and no text.
const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: innerWidth, height: innerHeight });
const pen = canvas.getContext('2d')!;

function draw() {
  const { x, y, zoom } = camera;
  const [left, top] = [-x / zoom, -y / zoom];
  const [right, bottom] = [left + canvas.width / zoom, top + canvas.height / zoom];
  const isSeen = (card: (typeof plan.cards)[number]) =>
    card.x < right && card.x + card.width > left && card.y < bottom && card.y + card.height > top;
  pen.resetTransform();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(zoom, 0, 0, zoom, x, y);
  pen.beginPath();
  for (const arrow of plan.arrows) {
    const [from, to] = [plan.cards[arrow.from]!, plan.cards[arrow.to]!];
    if (!isSeen(from) && !isSeen(to)) continue;
    pen.moveTo(from.x + from.width / 2, from.y + from.height);
    pen.lineTo(to.x + to.width / 2, to.y);
  }
  pen.strokeStyle = '#858b9d';
  pen.lineWidth = 0.95 / zoom;
  pen.stroke();
  let color = '';
  for (const card of plan.cards) {
    if (!isSeen(card)) continue;
    if (card.color !== color) pen.fillStyle = color = card.color;
    pen.fillRect(card.x, card.y, card.width, card.height);
  }
}

const fingers = new Map<number, PointerEvent>();
let isDue = false;

function grip() {
  const [a, b = a] = [...fingers.values()] as [PointerEvent, PointerEvent?];
  const spread = Math.hypot(a.x - b.x, a.y - b.y) || 1;
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread };
}

addEventListener('pointerdown', (event) => fingers.set(event.pointerId, event));
addEventListener('pointerup', (event) => fingers.delete(event.pointerId));
addEventListener('pointermove', (event) => {
  if (!fingers.has(event.pointerId)) return;
  const before = grip();
  fingers.set(event.pointerId, event);
  const after = grip();
  const factor = after.spread / before.spread;
  camera.x = after.x + (camera.x - before.x) * factor;
  camera.y = after.y + (camera.y - before.y) * factor;
  camera.zoom *= factor;
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    draw();
  });
});
draw();
