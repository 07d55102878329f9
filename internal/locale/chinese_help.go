package locale

var _ = translate(map[string]string{
	// The overview
	"Usage: viewer [COMMAND] [flags]":       "用法：viewer [COMMAND] [选项]",
	"Usage: viewer %s [flags]":              "用法：viewer %s [选项]",
	"Commands":                              "命令",
	"Arguments":                             "参数",
	"General":                               "通用",
	"Show this help.":                       "显示本帮助。",
	"Name the build and the OpenGL driver.": "显示版本和 OpenGL 驱动。",

	"Shows shader effects: built-in GLSL ports of Unity tutorials, and Unity .shader files as written.":                  "显示着色器效果：内置的 Unity 教程 GLSL 移植版，以及原样运行的 Unity .shader 文件。",
	"A TARGET is a built-in id, a shader, a graph, a page of prose with shaders in it, a material, a scene or a preset.": "TARGET（目标）可以是内置效果的 id、着色器、Shader Graph、含有着色器的文章、材质、场景或预设。",
	`"viewer COMMAND --help" lists a command's flags, and "viewer window --help" the scene flags.`:                       `"viewer COMMAND --help" 列出某个命令的选项，"viewer window --help" 列出场景选项。`,

	// window
	"Open the window (the default), where you left it or on a target, which is reloaded when saved.": "打开窗口（默认命令）：回到上次的状态，或显示目标并在它保存后重新加载。",
	"What to show first, or a folder or Unity project to list.":                                      "最先显示的目标，或要列出的文件夹、Unity 项目。",
	"Hide the panels; H brings them back.":                                                           "隐藏面板；按 H 恢复。",
	"Draw as fast as possible.":                                                                      "关闭垂直同步，尽可能快地绘制。",

	// list
	"List the built-in effects.":                            "列出内置效果。",
	"Print one JSON object an effect, with its properties.": "每个效果输出一个 JSON 对象，包含它的属性。",
	"List the example Unity shaders instead.":               "改为列出示例 Unity 着色器。",

	// new
	"Start a shader from a template.":                              "从模板新建着色器。",
	"The .shader file to make. One that exists is never replaced.": "要创建的 .shader 文件。不会覆盖已有的文件。",
	"One of %s. The first is the default.":                         "%s 之一，默认为第一个。",

	// render
	"Draw a PNG, a PNG sequence, a GIF or an MP4, with no display.": "绘制 PNG、PNG 序列、GIF 或 MP4，不需要显示器。",
	"What to draw.": "要绘制的目标。",
	"A .png, .gif or .mp4 file. Several PNG frames become FILE-0001.png and so on.": "一个 .png、.gif 或 .mp4 文件。多帧 PNG 依次存为 FILE-0001.png 等。",
	"Seconds to record (one frame for a PNG, else 3).":                              "录制的秒数（PNG 默认一帧，其他默认 3 秒）。",
	"Frames a second (30).": "每秒帧数（默认 30）。",
	"Compare the frame with this picture, at its size, and fail if they differ. -o is then optional.": "按这张图片的尺寸绘制一帧并与它比较，不同则失败。此时可以省略 -o。",
	"The mean absolute error, of 255, that --expect lets pass (0).":                                   "--expect 允许的平均绝对误差，满值为 255（默认 0）。",

	// check
	"Compile shaders, or folders of them, and report what is wrong.":                        "编译着色器或文件夹中的所有着色器，并报告问题。",
	"Targets, or folders of shaders.":                                                       "目标，或存放着色器的文件夹。",
	"Print one JSON object a shader.":                                                       "每个着色器输出一个 JSON 对象。",
	"Also draw a frame, and check for NaN pixels and that the shadow follows the vertices.": "同时绘制一帧，检查有无 NaN 像素，以及阴影是否跟随顶点。",
	"Enable a keyword in each shader that has it.":                                          "在每个含有该关键字的着色器中启用它。",
	"Fail on warnings too.":                                                                 "有警告也算失败。",
	"Do not fail on shaders that need what the viewer lacks.":                               "着色器需要查看器不支持的功能时，不算失败。",

	// debug
	"Show how one pixel got its colour: the draws that cover it, and each value in their shaders.": "显示一个像素的颜色从何而来：覆盖它的每次绘制，以及其着色器中的每个值。",
	"The pixel, counted from the picture's top left.":                                              "像素的位置，从画面左上角算起。",
	"Print one object a line for each assignment and return.":                                      "每次赋值和返回输出一行 JSON 对象。",

	// export
	"Write a Unity material, a preset, or GLSL 410 for each pass.": "导出 Unity 材质、预设，或每个 Pass 的 GLSL 410 代码。",
	"What to export.": "要导出的目标。",
	"NAME.mat for a Unity material, NAME.json for a preset, NAME.shader for a graph as code, or a folder for GLSL.": "NAME.mat 导出 Unity 材质，NAME.json 导出预设，NAME.shader 把 Shader Graph 导出为代码，文件夹则导出 GLSL。",
	"Write over a binary material, a .json file that is no preset, or a .shader file that is not as exported.":      "允许覆盖二进制材质、不是预设的 .json 文件，或与导出时不同的 .shader 文件。",

	// lsp
	"Serve diagnostics, completion and the rest to an editor, on standard input and output.": "通过标准输入和输出，为编辑器提供诊断、补全等服务。",

	// Scene flags: the material
	"Set a property: a number, x,y,z[,w], #rrggbb[aa], a menu entry or an image's path.": "设置属性：数字、x,y,z[,w]、#rrggbb[aa]、菜单项或图片路径。",
	"Enable a shader keyword.":                                     "启用着色器关键字。",
	"Override the render queue.":                                   "覆盖渲染队列。",
	"Fill empty texture slots with stand-ins, as the window does.": "像窗口中那样，用替代纹理填充空的纹理槽。",
	"Search this folder for #include files.":                       "在这个文件夹中查找 #include 文件。",
	"Open the Nth shader of a .txt or .md page.":                   "打开 .txt 或 .md 文章中的第 N 个着色器。",

	// The object
	"quad, plane, cube, sphere, capsule, cylinder, knot, grid:NxM, strip, or an FBX, OBJ or glTF file. Drops the other objects.": "quad、plane、cube、sphere、capsule、cylinder、knot、grid:NxM、strip，或 FBX、OBJ、glTF 文件。会移除其他物体。",
	"Where the object stands.":              "物体的位置。",
	"Unity's Euler angles, in degrees.":     "Unity 的欧拉角，单位为度。",
	"The object's scale.":                   "物体的缩放。",
	"Draw N copies in a square grid.":       "绘制 N 个副本，排成方阵。",
	"The distance between copies.":          "副本的间距。",
	"instanced, separate, merged or baked.": "批处理方式：instanced、separate、merged 或 baked。",

	// The scene
	"flat: a quad fills the view. image-effect or sky: use the shader as one.": "flat：用一个四边形铺满画面。image-effect 或 sky：把着色器用作屏幕后处理或天空盒。",
	"The clock, in seconds.":                      "时间，单位为秒。",
	"Where the camera stands.":                    "相机的位置。",
	"What the camera looks at.":                   "相机看向的点。",
	"The vertical angle of view.":                 "垂直视野角度。",
	"Look orthographically, at a view this high.": "使用正交投影，视图高度为 H。",
	"Hide the ground.":                            "隐藏地面。",
	"Hide the sky.":                               "隐藏天空。",
	"A plain colour instead of the sky.":          "用纯色代替天空。",
	"gamma or linear.":                            "颜色空间：gamma 或 linear。",
	"built-in or urp: which SubShader to take, and how to draw it.":     "built-in 或 urp：决定选用哪个 SubShader，以及如何绘制。",
	"off, linear, exp or exp2.":                                         "雾效：off、linear、exp 或 exp2。",
	"Preset fields that replace the document's, after all other flags.": "用这些预设字段替换当前的值，在其他所有选项之后生效。",

	// Light
	"The direction towards the main light.":                        "指向主光源的方向。",
	"The main light's colour.":                                     "主光源的颜色。",
	"Flat ambient light.":                                          "单色环境光。",
	"Add a point, spot or directional light, aimed at the origin.": "添加一个朝向原点的光源：point、spot 或 directional。",
	"What casts the shadow: own, derived, static or none.":         "由什么投射阴影：own、derived、static 或 none。",
	"Hide the object and keep its shadow.":                         "隐藏物体，只留阴影。",

	// Shadows
	"Shadows":                               "阴影",
	"Let every light cast, added ones too.": "让每个光源都投射阴影，包括添加的光源。",
	"How much of the light a shadow takes, from 0 to 1.":                       "阴影遮去多少光，从 0 到 1。",
	"Move casters from the light: by world units, or by texels under URP.":     "把投射物推离光源：以世界单位计，在 URP 下以纹素计。",
	"Shrink casters along their normals, by texels.":                           "沿法线收缩投射物，以纹素计。",
	"Draw shadows this far from the camera. 0 fits one map round the casters.": "只在距相机这么远的范围内绘制阴影。0 表示用一张阴影贴图包住所有投射物。",
	"Split the shadow distance into 1 to 4 parts, each with a map of its own.": "把阴影距离分成 1 到 4 级，每级各用一张阴影贴图。",
	"The shadow map's side, in texels (2048).":                                 "阴影贴图的边长，以纹素计（默认 2048）。",
	"soft or hard (soft on a GPU).":                                            "soft 或 hard（在 GPU 上默认为 soft）。",
	"A picture that masks the last added light, or else the main one.":         "剪影图片，用于最后添加的光源；没有添加则用于主光源。",

	// The picture
	"Picture":               "画面",
	"In pixels (1280x720).": "以像素计（默认 1280x720）。",
	"Samples a pixel; 1 is off (a scene's own in render; else 4 on a GPU, else 1).": "每像素的采样数，1 为关闭（render 默认采用场景自己的设置；否则在 GPU 上为 4，其他为 1）。",
	"Show normals, uvs or nan instead of colours.":                                  "不显示颜色，改为显示 normals、uvs 或 nan。",
	"Draw the triangles over the object.":                                           "在物体上叠加三角形线框。",
	"Draw the undisplaced mesh too.":                                                "同时绘制没有顶点偏移的网格。",
})
