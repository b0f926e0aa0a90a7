/** Names that Godot 3 or 4 keeps for itself, and that a variable or function may not have. */

const KEYWORDS = `and as assert await break breakpoint class class_name const continue elif else enum
  export extends false for func if in is master mastersync match namespace not null onready or pass
  preload puppet puppetsync remote remotesync return self setget signal slave static super sync tool
  trait true var void when while yield bool int float`;

/** Those without an underscore, and the few others that read like a name of ours. */
const BUILT_IN_FUNCTIONS = `abs absf absi acos acosh asin asinh atan atan2 atanh ceil ceilf ceili char
  clamp clampf clampi convert cos cosh decimals dectime ease exp floor floorf floori fmod fposmod
  funcref hash len lerp lerpf load log max maxf maxi min minf mini ord pingpong posmod pow print
  printerr printraw prints printt randf randfn randi randomize range remap round roundf roundi seed
  sign signf signi sin sinh smoothstep snapped sqrt stepify str tan tanh typeof weakref wrap wrapf
  wrapi error_string get_stack is_equal_approx is_finite is_inf is_instance_of is_nan is_same
  move_toward parse_json push_error push_warning rand_range rand_seed to_json type_exists
  type_string validate_json`;

const OBJECT_MEMBERS = `call callv connect disconnect free get get_class get_meta has_meta has_method
  is_class is_connected new notification reference script set set_meta to_string tr unreference`;

const RESERVED: ReadonlySet<string> = new Set(
  `${KEYWORDS} ${BUILT_IN_FUNCTIONS} ${OBJECT_MEMBERS}`.split(/\s+/),
);

export function isReserved(name: string): boolean {
  return RESERVED.has(name);
}
