extends SceneTree
# Saves what bench/togodot has described as real.scn. That is Godot's own binary form, with its mipmaps made and
# nothing to decode, so a run starts as that of a project which has been imported.
func read(name):
	var f = File.new()
	f.open("res://" + name, File.READ)
	return f.get_buffer(f.get_len())
func vector(v):
	return Vector3(v[0], v[1], v[2])
func color(c):
	return Color(c[0], c[1], c[2], c[3] if c.size() > 3 else 1)
func transform(m):
	return Transform(vector(m.slice(0, 2)), vector(m.slice(4, 6)), vector(m.slice(8, 10)), vector(m.slice(12, 14)))
func make_texture(t):
	var image = Image.new()
	image.create_from_data(t.Width, t.Height, false, Image.FORMAT_RGBA8, read(t.File))
	image.generate_mipmaps()
	var texture = ImageTexture.new()
	texture.create_from_image(image, Texture.FLAG_MIPMAPS | Texture.FLAG_FILTER | (Texture.FLAG_REPEAT if t.Repeats else 0))
	return texture
func make_material(m, textures):
	var material = SpatialMaterial.new()
	material.albedo_color = color(m.Color)
	if m.Texture >= 0:
		material.albedo_texture = textures[m.Texture]
	material.uv1_scale = Vector3(m.Tiling[0], m.Tiling[1], 1)
	material.uv1_offset = Vector3(m.Tiling[2], m.Tiling[3], 0)
	material.params_use_alpha_scissor = m.Cutoff > 0
	material.params_alpha_scissor_threshold = m.Cutoff
	material.metallic = m.Metallic
	material.roughness = m.Roughness
	if m.IsLambert:
		material.params_diffuse_mode = SpatialMaterial.DIFFUSE_LAMBERT
		material.params_specular_mode = SpatialMaterial.SPECULAR_DISABLED
	return material
func make_mesh(surfaces):
	var mesh = ArrayMesh.new()
	for s in surfaces:
		var positions = []
		var normals = []
		var uvs = []
		for i in s.Positions.size():
			positions.append(vector(s.Positions[i]))
			normals.append(vector(s.Normals[i]))
			uvs.append(Vector2(s.UVs[i][0], s.UVs[i][1]))
		var arrays = []
		arrays.resize(Mesh.ARRAY_MAX)
		arrays[Mesh.ARRAY_VERTEX] = PoolVector3Array(positions)
		arrays[Mesh.ARRAY_NORMAL] = PoolVector3Array(normals)
		arrays[Mesh.ARRAY_TEX_UV] = PoolVector2Array(uvs)
		arrays[Mesh.ARRAY_INDEX] = PoolIntArray(s.Indices)
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh
func make_camera(d):
	var camera = Camera.new()
	camera.set_perspective(d.Camera.FOV, d.Camera.Near, d.Camera.Far)
	camera.environment = Environment.new()
	camera.environment.background_mode = Environment.BG_COLOR
	camera.environment.background_color = color(d.Background)
	camera.environment.ambient_light_color = color(d.Ambient)
	return camera
func make_sun(s):
	var sun = DirectionalLight.new()
	sun.light_color = color(s.Color)
	sun.shadow_enabled = s.Shadows
	sun.directional_shadow_max_distance = s.ShadowDistance
	sun.directional_shadow_mode = {0: DirectionalLight.SHADOW_ORTHOGONAL, 1: DirectionalLight.SHADOW_PARALLEL_2_SPLITS,
		3: DirectionalLight.SHADOW_PARALLEL_4_SPLITS}[s.Splits.size()]
	for i in s.Splits.size():
		sun.set("directional_shadow_split_%d" % (i + 1), s.Splits[i])
	return sun
func add(top, node, matrix):
	node.transform = transform(matrix)
	top.add_child(node)
	node.owner = top
func _init():
	var d = parse_json(read("scene.json").get_string_from_utf8())
	var textures = []
	for t in d.Textures if d.Textures else []:
		textures.append(make_texture(t))
	var materials = []
	for m in d.Materials:
		materials.append(make_material(m, textures))
	var meshes = []
	for surfaces in d.Meshes:
		meshes.append(make_mesh(surfaces))
	var top = Spatial.new()
	add(top, make_camera(d), d.Camera.Transform)
	add(top, make_sun(d.Sun), d.Sun.Transform)
	for o in d.Objects:
		var node = MeshInstance.new()
		node.mesh = meshes[o.Mesh]
		node.cast_shadow = int(o.CastsShadow)
		for slot in o.Materials.size():
			node.set_surface_material(slot, materials[o.Materials[slot]])
		add(top, node, o.Transform)
	var packed = PackedScene.new()
	packed.pack(top)
	top.free()
	quit(ResourceSaver.save("res://real.scn", packed))
