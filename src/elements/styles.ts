import { type CSSResult, css } from "lit";

/** Variables on the host begin with `_`, so that a page can set `--pathloom-accent: var(--accent)`. */
export const FRAME_STYLES: CSSResult = css`
  :host {
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    width: 100%;
    container-type: inline-size;
    overflow: hidden;
    border-radius: 14px;
    font-family: var(--pathloom-font, system-ui, sans-serif);
    -webkit-tap-highlight-color: transparent;
  }

  :host([hidden]) {
    display: none;
  }

  * {
    box-sizing: border-box;
  }

  p {
    margin: 0;
  }

  button {
    color: inherit;
    font: inherit;
  }

  .frame {
    position: relative;
    flex: auto;
    min-height: 0;
    isolation: isolate;
  }

  .scroller {
    position: absolute;
    inset: 0;
    z-index: 0;
    display: flex;
    overflow: auto;
    /* Firefox would scroll against a glide, and back again just as the pointer arrives. */
    overflow-anchor: none;
    direction: ltr;
    outline-offset: -3px;
    scrollbar-width: thin;
    -webkit-user-select: none;
    user-select: none;

    & > * {
      position: relative;
      flex: none;
      margin: auto;
    }

    &[aria-busy="true"] {
      opacity: 0.5;
      transition: opacity 0.2s 0.2s;
    }
  }

  .picture,
  .words {
    grid-area: 1 / 1;
  }

  .picture {
    width: var(--picture);
    height: var(--picture);
    overflow: visible;
    object-fit: contain;
  }

  .words {
    color: var(--ink);
    font-weight: 500;
    line-height: 1.15;
    text-align: center;
    white-space: pre;
  }

  .working {
    position: absolute;
    inset: 0;
    width: 40px;
    height: 40px;
    margin: auto;
    border: 5px solid #8886;
    border-top-color: var(--_accent);
    border-radius: 50%;
    animation:
      appear 0.2s 0.2s backwards,
      spin 0.9s linear infinite;
  }

  .refusal,
  .message {
    position: absolute;
    inset: auto 12px 12px;
    width: fit-content;
    max-width: min(40em, 100% - 24px);
    margin-inline: auto;
    overflow-wrap: anywhere;
  }

  .refusal {
    max-height: calc(100% - 24px);
    padding: 0.7em 1em;
    overflow: auto;
    border-inline-start: 5px solid #c8281e;
    border-radius: 10px;
    background: #fff1ec;
    color: #7a1d10;
  }

  .message {
    pointer-events: none;

    & [data-shown="true"] {
      padding: 0.5em 1.1em;
      border-radius: 1.2em;
      background: #0b1b22e6;
      color: #ffffff;
      font-weight: 600;
      text-align: center;
      animation: disappear 0.3s 2.6s forwards;
    }

    & [data-shown="false"] {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  .ending {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    overflow: hidden;
    pointer-events: none;

    & > * {
      grid-area: 1 / 1;
    }

    & p {
      z-index: 1;
      max-width: 90%;
      padding: 0.35em 1.1em 0.5em;
      border-radius: 0.7em;
      background: linear-gradient(#fffdf5, #ffeeb8);
      box-shadow:
        0 0.14em #d9a521,
        0 0.4em 1em #0006;
      color: #4d3200;
      font-size: clamp(18px, 5cqw, 34px);
      font-weight: 800;
      text-align: center;
      animation: rise 0.45s 0.35s cubic-bezier(0.3, 1.6, 0.5, 1) backwards;
    }

    & .stars {
      display: block;
      color: #f2a900;
    }

    & i {
      --turn: calc(var(--piece) * 137.5deg);
      width: 14px;
      height: 8px;
      border-radius: 2px;
      background: hsl(calc(var(--piece) * 47) 90% 62%);
      opacity: 0;
      animation: burst 1.5s 0.4s ease-out;
    }
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding: 8px 12px;
    background: #0000001f;
    font-weight: 700;

    & button {
      min-width: 44px;
      min-height: 44px;
      padding: 0 0.9em;
      border: 0;
      border-radius: 12px;
      outline-color: currentColor;
      background: #fffaf0;
      box-shadow: inset 0 -4px #0000002b;
      color: #23303a;
      cursor: pointer;
      touch-action: manipulation;

      &:active {
        translate: 0 1px;
      }

      &[aria-disabled="true"] {
        opacity: 0.5;
        cursor: default;
      }
    }

    & span {
      margin-inline-start: auto;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes disappear {
    to {
      opacity: 0;
    }
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      scale: 0.4;
    }
  }

  @keyframes burst {
    from {
      opacity: 1;
      transform: rotate(var(--turn)) translateX(0) rotate(0);
    }

    70% {
      opacity: 1;
    }

    to {
      transform: rotate(var(--turn)) translateX(calc(110px + var(--piece) * 8px)) rotate(2turn);
    }
  }

  /* What is shown for a moment, such as a path, keeps its moment. Nothing moves. */
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      transition: none !important;
      animation-duration: 1ms !important;
      animation-iteration-count: 1 !important;
    }
  }
`;
