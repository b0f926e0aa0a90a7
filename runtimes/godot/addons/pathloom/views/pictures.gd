# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends RefCounted
# Icons are SVG text, so the add-on imports nothing, and a level pays only for those that it shows.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const DISC: String = '<circle cx="16" cy="16" r="15.5" fill="#fff"/>'

const _GRID: float = 32.0
const _PIXELS: float = 160.0

var _images: Dictionary[String, Image] = {}
var _textures: Dictionary[String, Texture2D] = {}


# The slow part, which may run on a worker thread. The shapes are on a grid of 32 by 32.
func prepare(shapes: String) -> void:
	if not _images.has(shapes):
		_images[shapes] = render(shapes, _PIXELS)
		_images[shapes].fix_alpha_edges()
		_images[shapes].generate_mipmaps()


func texture(shapes: String) -> Texture2D:
	if not _textures.has(shapes):
		prepare(shapes)
		_textures[shapes] = ImageTexture.create_from_image(_images[shapes])
		_images.erase(shapes)
	return _textures[shapes]


static func render(shapes: String, pixels: float) -> Image:
	var image: Image = Image.new()
	var svg: String = '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32">%s</svg>'
	image.load_svg_from_string(svg % shapes, pixels / _GRID)
	return image
