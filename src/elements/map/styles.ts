import { type CSSResult, css } from "lit";

export const MAP_STYLES: CSSResult = css`
  :host {
    --_accent: var(--pathloom-accent, #0f7280);
    --_paper: var(--pathloom-background, #f1e3c1);
    --_link: var(--pathloom-link, #7d6540);
    --_trail: var(--pathloom-trail, #c8281e);
    --face: var(--_paper);
    --edge: var(--_link);
    background: var(--_paper);
  }

  .frame::after {
    position: absolute;
    inset: 0;
    box-shadow: inset 0 0 48px #5c3d1033;
    content: "";
    pointer-events: none;
  }

  .scroller {
    scrollbar-color: var(--_link) transparent;
    touch-action: pan-x pan-y;
  }

  .chart {
    overflow: clip;
    cursor: grab;
  }

  .links {
    position: absolute;
    inset: 0;
    fill: none;
    stroke: var(--_link);
    stroke-width: 3.4;
    stroke-linecap: round;
    stroke-dasharray: 0.1 7.9;

    & circle {
      opacity: 0.16;
      stroke-dasharray: none;
    }

    & [data-state="dim"] {
      opacity: 0.25;
    }

    & [data-state="lit"] {
      stroke: var(--_accent);
      stroke-dasharray: none;
    }

    & [data-state="next"] {
      stroke: var(--_accent);
      stroke-width: 4.6;
      stroke-dasharray: 3 9;
    }

    & [data-state="taken"] {
      stroke: var(--_trail);
      stroke-width: 5.5;
      stroke-dasharray: 1;
      animation: trace 0.35s ease-out;
    }
  }

  .node {
    --picture: calc(var(--radius) * 1.35);
    position: absolute;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: calc(2 * var(--radius));
    height: calc(2 * var(--radius));
    margin: calc(-1 * var(--radius));
    padding: 0;
    border: max(1px, var(--radius) * 0.1) solid var(--edge);
    border-radius: 50%;
    outline-offset: 6px;
    background: var(--face);
    box-shadow: 0 calc(var(--radius) * 0.14) #00000030;
    color: var(--ink);
    cursor: default;
    scroll-margin: 40px;
    transition: scale 0.15s;

    /* Its name is then read whole, over its neighbours'. */
    &:hover {
      z-index: 3;
    }

    &:focus-visible {
      outline: 3px solid var(--pathloom-text, #33260f);
    }

    /* Washed out and not faded, so that the links do not show through. */
    &[data-state="dim"] {
      border-color: transparent;
      background: color-mix(in srgb, var(--face) 32%, var(--_paper));
      box-shadow: none;

      & > * {
        opacity: 0.55;
      }
    }

    &[data-state="fog"] {
      border-style: dashed;
      box-shadow: none;
      opacity: 0.3;
    }

    &[data-state="choice"] {
      z-index: 2;
      box-shadow:
        0 0 0 2px var(--_paper),
        0 0 0 5px var(--_accent);
      cursor: pointer;

      &:is(:hover, :focus-visible) {
        scale: 1.12;
      }

      /* A finger's breadth, however small the disc. */
      &::before {
        position: absolute;
        inset: min(0px, 50% - 20px);
        border-radius: 50%;
        content: "";
      }

      &::after {
        position: absolute;
        inset: -6px;
        border: 3px solid var(--_accent);
        border-radius: 50%;
        opacity: 0;
        content: "";
        pointer-events: none;
        animation: ripple 1.6s ease-out infinite;
      }
    }

    &:is([data-state="visited"], [data-state="current"]) {
      z-index: 1;
      box-shadow:
        0 0 0 2px var(--_paper),
        0 0 0 5px var(--_trail);
    }
  }

  .variant {
    position: absolute;
    top: calc(100% + 3px);
    z-index: 1;
    width: max-content;
    max-width: max(60px, 80px * var(--scale));
    padding: 0 3px;
    border-radius: 5px;
    background: color-mix(in srgb, var(--_paper) 88%, transparent);
    color: var(--pathloom-text, #33260f);
    font-size: max(9px, 10px * var(--scale));
    font-weight: 600;
    line-height: 1.1;
    overflow-wrap: anywhere;
    pointer-events: none;
  }

  /* More lines would cover the next node. */
  .node:not(:hover, :focus) .variant {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    overflow: hidden;
  }

  .marker {
    position: absolute;
    z-index: 3;
    width: var(--radius);
    height: var(--radius);
    border: 2px solid #ffffff;
    border-radius: 50% 50% 50% 0;
    background: radial-gradient(circle, #ffffff 24%, var(--_trail) 28%);
    box-shadow: -1px 1px 3px #0007;
    pointer-events: none;
    rotate: -45deg;
    translate: -50% calc(var(--radius) * -2.15);
    transition:
      left 0.35s ease-out,
      top 0.35s ease-out;
  }

  /* The way that was walked stays in sight. */
  .ending {
    align-items: end;
    padding-bottom: 20px;
  }

  @keyframes trace {
    from {
      stroke-dashoffset: 1;
    }
  }

  @keyframes ripple {
    from {
      opacity: 0.8;
    }

    to {
      scale: 1.55;
    }
  }
`;
