import { type CSSResult, css } from "lit";

export const BOARD_STYLES: CSSResult = css`
  :host {
    --_accent: var(--pathloom-accent, #ffc93c);
    --_hint: var(--pathloom-hint, #ff3d8b);
    background: var(--pathloom-background, radial-gradient(ellipse at 50% 30%, #22606e, #14394a));
  }

  .controls {
    color: var(--pathloom-text, #ffffff);
  }

  .grid {
    --picture: calc(var(--height) * 0.7);
    box-sizing: content-box;
    width: calc(var(--cols) * var(--width));
    height: calc(var(--rows) * var(--height));
    border: calc(var(--lane) * var(--height)) solid transparent;
    touch-action: manipulation;

    /* Tiles wait for the path to be seen before they fall. */
    &[data-waits] .tile {
      transition-delay: 0.22s, 0s;
    }
  }

  .tiles,
  .link {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }

  /* Placed without a transform, so that a cell's arrow can lie over the tiles. */
  .cell {
    position: absolute;
    top: calc(var(--row) * var(--height));
    left: calc(var(--col) * var(--width));
    width: var(--width);
    height: var(--height);
    padding: calc(var(--height) * 0.04);
    border: 0;
    border-radius: calc(var(--height) * 0.2);
    background: #ffffff0f content-box;
    scroll-margin: 56px;

    &:focus-visible {
      z-index: 3;
      outline: 3px solid #ffffff;
      box-shadow: 0 0 0 5px #0b1b22;
    }

    &[data-value="1"] {
      cursor: pointer;
    }

    &[data-value="-1"] {
      padding: 1px;
      border-radius: calc(var(--height) * 0.1);
      background:
        linear-gradient(#0000 46%, #3d4452 46% 54%, #0000 54%) content-box,
        linear-gradient(90deg, #0000 30%, #3d4452 30% 37%, #0000 37%) top / 100% 50% no-repeat content-box,
        linear-gradient(90deg, #0000 63%, #3d4452 63% 70%, #0000 70%) bottom / 100% 50% no-repeat content-box,
        linear-gradient(#929bad, #6b7486) content-box;
    }

    &[data-value="-2"] {
      background: radial-gradient(circle, #0c232b80 14%, transparent 17%);
    }

    &[data-arrow]::after {
      position: absolute;
      inset: 0;
      width: calc(var(--height) * 0.2);
      height: calc(var(--height) * 0.3);
      margin: auto;
      background: #ffffff26;
      clip-path: polygon(0 0, 35% 0, 100% 50%, 35% 100%, 0 100%, 65% 50%);
      content: "";
      pointer-events: none;
      rotate: var(--arrow);
    }
  }

  [data-own-arrows] .cell[data-arrow]::after {
    background: #ffffff59;
  }

  [data-own-arrows] .cell[data-arrow][data-value="1"]::after {
    z-index: 2;
    width: calc(var(--height) * 0.13);
    height: calc(var(--height) * 0.26);
    background: #14394a;
    clip-path: polygon(0 0, 100% 50%, 0 100%);
    translate: calc(cos(var(--arrow)) * (var(--width) / 2 - var(--height) * 0.12))
      calc(sin(var(--arrow)) * var(--height) * 0.38);
  }

  .tile {
    position: absolute;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: var(--width);
    height: var(--height);
    padding-bottom: calc(var(--height) * 0.07);
    border-radius: calc(var(--height) * 0.18);
    background: var(--face);
    box-shadow: inset 0 calc(var(--height) * -0.09) var(--edge);
    color: var(--ink);
    scale: 0.93;
    translate: calc(var(--col) * var(--width)) calc(var(--row) * var(--height));
    transition:
      translate 0.26s ease-in,
      scale 0.1s;

    &:has(> .beneath) {
      box-shadow:
        inset 0 calc(var(--height) * -0.09) var(--edge),
        calc(var(--height) * 0.06) calc(var(--height) * 0.06) #fffaf0;

      & > .words {
        translate: 0 calc(var(--height) * -0.16);
      }
    }

    &[data-state] {
      z-index: 1;
      outline: max(2px, var(--height) * 0.07) solid var(--_accent);
    }

    &[data-state="selected"] {
      box-shadow: 0 0 calc(var(--height) * 0.35) var(--_accent);
      scale: 1.04;
    }

    &[data-state="hinted"] {
      outline-color: var(--_hint);
      box-shadow: 0 0 calc(var(--height) * 0.35) var(--_hint);
      animation: beckon 0.6s infinite alternate;
    }

    &[data-frozen]::after,
    &[data-event="thawed"]::after {
      position: absolute;
      inset: -3%;
      border: 2px solid #ffffff;
      border-radius: calc(var(--height) * 0.14);
      background:
        linear-gradient(135deg, #0000 14%, #fffc 14% 22%, #0000 22% 28%, #fffc 28% 31%, #0000 31%),
        #4db8ff73;
      content: "";
    }

    &[data-event="thawed"]::after {
      animation: melt 0.45s 0.1s forwards;
    }

    &[data-event="refrozen"]::after {
      animation: melt 0.3s reverse;
    }

    &[data-event="restored"]:not([data-state]) {
      animation: vanish 0.2s reverse;
    }

    &[data-event="added"] {
      animation: rise 0.4s cubic-bezier(0.3, 1.6, 0.5, 1);
    }

    &[data-event="uncovered"] {
      animation: surface 0.26s 0.22s ease-in backwards;
    }

    &[data-state="removed"] {
      animation: vanish 0.2s 0.18s forwards;
    }

    &[data-event="covered"] {
      outline: 0;
      animation: vanish 0.26s forwards;
    }

    &[data-rejected] {
      animation: shake 0.3s;
    }
  }

  .beneath {
    --picture: calc(var(--height) * 0.34);
    position: absolute;
    right: -5%;
    bottom: -7%;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: 44%;
    height: 44%;
    border: 1px solid #14394a;
    border-radius: calc(var(--height) * 0.1);
    background: var(--face);
  }

  .link {
    z-index: 2;
    fill: none;
    stroke: var(--_accent);
    stroke-width: calc(var(--height) * 0.13);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-dasharray: 1;
    filter: drop-shadow(0 0 1px #3b2300) drop-shadow(0 0 calc(var(--height) * 0.08) #3b2300);
    animation:
      trace 0.14s ease-out,
      disappear 0.2s 0.34s forwards;
  }

  @keyframes trace {
    from {
      stroke-dashoffset: 1;
    }
  }

  @keyframes vanish {
    to {
      opacity: 0;
      scale: 0.4;
    }
  }

  @keyframes melt {
    to {
      opacity: 0;
      scale: 1.35;
    }
  }

  @keyframes surface {
    from {
      scale: 0.75;
      translate: calc(var(--from-col) * var(--width)) calc(var(--from-row) * var(--height));
    }
  }

  @keyframes beckon {
    to {
      scale: 1.04;
    }
  }

  @keyframes shake {
    25% {
      rotate: -7deg;
    }

    70% {
      rotate: 6deg;
    }
  }
`;
