// What a page gains with a script: it follows changes, runs its clocks, searches as one types, and
// steps through a game. Every page can be read, and every form sent, without it.
'use strict';

const main = /** @type {HTMLElement} */ (document.querySelector('main'));
const offline = /** @type {HTMLElement} */ (document.getElementById('offline'));

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function all(selector) {
  return Array.from(main.querySelectorAll(selector));
}

// Following changes.

/** @type {WeakMap<Element, string>} Each part of the page as the server sent it. */
const asSent = new WeakMap();
for (const part of Array.from(main.children)) asSent.set(part, part.outerHTML);

/**
 * Replaces only the parts that have changed, so a form that is half filled in stays as it is.
 * @param {string} text a whole page
 */
function show(text) {
  const fresh = new DOMParser().parseFromString(text, 'text/html').querySelector('main');
  if (!fresh) throw new Error('This is no page of ours.');
  const scrolled = all('.scroll').map((box) => box.scrollLeft);
  const old = Array.from(main.children);
  const parts = Array.from(fresh.children, (part) => {
    const same = old.findIndex((each) => asSent.get(each) === part.outerHTML);
    asSent.set(part, part.outerHTML);
    return same < 0 ? part : old.splice(same, 1)[0];
  });
  for (const part of old) part.remove();
  parts.forEach((part, at) => {
    if (main.children[at] !== part) main.insertBefore(part, main.children[at] || null);
  });
  all('.scroll').forEach((box, at) => (box.scrollLeft = scrolled[at] || 0));
  search();
}

let version = '';
/** @type {number | null} The games' time, less this page's own. */
let timeAhead = null;
let following = new AbortController();

/**
 * Asks for the page. If it is unchanged, the server holds its answer back until it changes.
 * @param {AbortController} asking
 * @param {boolean} waits
 * @returns {Promise<boolean>} whether the page is still there
 */
async function ask(asking, waits) {
  /** @type {Record<string, string>} */
  const headers = version ? {'If-None-Match': version} : {};
  if (waits) headers.Prefer = 'wait=25';
  const answer = await fetch(location.href, {headers, cache: 'no-store', signal: asking.signal});
  if (answer.status >= 500) throw new Error(answer.statusText);
  const now = answer.headers.get('Sakkok-Now');
  if (now) timeAhead = Number(now) - performance.now();
  if (answer.status !== 304) show(await answer.text());
  version = answer.headers.get('ETag') || '';
  offline.hidden = true;
  runClocks();
  return version !== '';
}

/** Begins anew, as it must when a phone has slept. A page that is out of sight rests. */
async function follow() {
  following.abort();
  const mine = (following = new AbortController());
  let isCurrent = false;
  while (!mine.signal.aborted && !document.hidden) {
    // A Wi-Fi that has gone away ends no request.
    const watchdog = setTimeout(follow, 35000);
    try {
      isCurrent = await ask(mine, isCurrent);
    } catch (failure) {
      if (!mine.signal.aborted) offline.hidden = false;
      isCurrent = false;
    }
    clearTimeout(watchdog);
    await new Promise((go) => setTimeout(go, isCurrent ? 100 : 1500));
  }
}

function runClocks() {
  if (timeAhead === null) return;
  for (const clock of all('time[data-until]')) {
    const left = Math.min(Number(clock.dataset.left), Number(clock.dataset.until) - performance.now() - timeAhead);
    const seconds = Math.max(0, Math.floor(left / 1000));
    if (seconds >= 24 * 3600) continue;
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor).slice(seconds < 3600 ? 1 : 0);
    clock.textContent = parts.map((part, at) => String(part).padStart(at ? 2 : 1, '0')).join(':');
  }
}

// Forms.

/**
 * A refusal appears by the form's button, and what was entered stays.
 * @param {HTMLFormElement} form
 */
async function send(form) {
  const body = new URLSearchParams();
  new FormData(form).forEach((value, name) => body.append(name, String(value)));
  const refusal = form.querySelector('.message') || document.createElement('p');
  try {
    const answer = await fetch(location.href, {method: 'POST', body});
    const text = await answer.text();
    refusal.remove();
    if (answer.ok) return show(text);
    const cause = new DOMParser().parseFromString(text, 'text/html').querySelector('.message');
    refusal.textContent = cause ? cause.textContent : answer.statusText;
  } catch (failure) {
    refusal.textContent = offline.textContent;
  }
  refusal.className = 'message';
  refusal.setAttribute('role', 'alert');
  form.insertBefore(refusal, form.querySelector('button'));
  refusal.scrollIntoView({block: 'center'});
}

/** @param {string} text */
function plain(text) {
  return text.normalize('NFD').replace(/[\u0300-\u036f]/g, '').toLowerCase().trim();
}

function search() {
  const field = /** @type {HTMLInputElement | undefined} */ (all('[role=search] input')[0]);
  if (!field) return;
  for (const row of all('.seating tbody tr')) row.hidden = !plain(row.textContent || '').includes(plain(field.value));
}

main.addEventListener('input', search);
main.addEventListener('submit', (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method === 'post') send(form);
});

// Stepping through a game.

/** @param {(shown: number) => number} choose gives the number of moves to show */
function step(choose) {
  const moves = all('.moves [data-change]');
  const board = all('.replay .board')[0];
  if (moves.length === 0 || !board) return;
  const shown = Number(board.dataset.moves || moves.length);
  const wanted = Math.max(0, Math.min(moves.length, choose(shown)));
  // A move's change lists what comes and what goes, so it serves in both directions.
  for (const move of moves.slice(Math.min(shown, wanted), Math.max(shown, wanted))) {
    for (const thing of (move.dataset.change || '').split(',').filter(Boolean)) {
      const there = Array.from(board.children).find((each) => each.className === thing);
      if (there) there.remove();
      else board.appendChild(document.createElement('i')).className = thing;
    }
  }
  board.dataset.moves = String(wanted);
  for (const move of moves) move.removeAttribute('aria-current');
  if (wanted > 0) moves[wanted - 1].setAttribute('aria-current', 'step');
  const list = all('.moves')[0];
  list.scrollTop = moves[Math.max(0, wanted - 1)].offsetTop - list.offsetTop - list.clientHeight / 2;
}

main.addEventListener('click', (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (target.dataset.step) step((shown) => shown + Number(target.dataset.step));
  if (target.dataset.change !== undefined) step(() => all('.moves [data-change]').indexOf(target) + 1);
});
document.addEventListener('keydown', (event) => {
  if (event.key === 'ArrowLeft' && !event.altKey) step((shown) => shown - 1);
  if (event.key === 'ArrowRight' && !event.altKey) step((shown) => shown + 1);
});

document.body.classList.add('scripted');
if (document.body.dataset.live !== undefined) {
  document.addEventListener('visibilitychange', follow);
  window.addEventListener('online', follow);
  setInterval(runClocks, 250);
  follow();
}
