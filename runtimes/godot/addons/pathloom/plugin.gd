# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends EditorPlugin
# Godot lists an add-on only if it has a plugin. The nodes register themselves by their class names.
