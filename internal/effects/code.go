package effects

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"shaderlab-viewer/internal/lang/compiled"
	"shaderlab-viewer/internal/lang/preprocess"
	"shaderlab-viewer/internal/lang/shaderlab"
	"shaderlab-viewer/internal/pipeline"
	"shaderlab-viewer/internal/pipeline/builtin"
	"shaderlab-viewer/internal/source/diag"
	"shaderlab-viewer/internal/source/files"
)

// code is a program's text, and what its pragmas say.
type code struct {
	*shaderlab.Program
	// entries name each stage's function.
	entries [compiled.StageCount]preprocess.Word
	// glslStages are those that a GLSLPROGRAM has.
	glslStages []compiled.Stage
	// surface has no words unless this is a surface shader.
	surface  preprocess.Pragma
	keywords []pipeline.KeywordSet
	// dynamic keywords can be tested only by a plain if, not by #if.
	dynamic []string
	// skipped keywords have no variants, whichever line declares them.
	skipped []string
	targets targets

	pipeline *pipeline.Pipeline
	includes preprocess.Config
	// isLent says that another shader has borrowed it.
	isLent bool
}

// idlePragmas are Unity's, and change nothing that the viewer draws.
var idlePragmas = []string{"fragmentoption", "exclude_renderers", "only_renderers", "instancing_options", "require",
	"glsl", "glsl_no_auto_normalization", "debug", "enable_d3d11_debug_symbols", "hardware_tier_variants", "prefer_hlslcc", "warning",
	"editor_sync_compilation", "hlslcc_bytecode_disassembly", "disable_fastmath", "use_dxc", "never_use_dxc", "enable_cbuffer",
	"skip_optimizations", "profileoption", "once", "pack_matrix"}

func (l *loader) readCode(program *shaderlab.Program) *code {
	c := &code{Program: program, pipeline: l.Pipeline, includes: l.Includes(program.Start().File.Path), isLent: len(l.borrowing) > 0}
	var written, included []preprocess.Directive
	for _, span := range program.Spans {
		written = append(written, preprocess.Directives(span)...)
	}
	if program.Language == shaderlab.GLSL {
		c.glslStages = glslStages(written)
	}
	if slices.ContainsFunc(written, func(d preprocess.Directive) bool { return d.Name == "include_with_pragmas" }) {
		result, _ := c.preprocess(map[string]string{}, nil) // building reports any errors
		for _, span := range result.WithPragmas {
			included = append(included, preprocess.Directives(span)...)
		}
	}
	for _, directive := range slices.Concat(included, written) {
		if pragma, ok := directive.Pragma(); ok {
			c.obey(pragma, &l.problems)
		}
	}
	return c
}

func (c *code) obey(pragma preprocess.Pragma, problems *diag.List) {
	word, args := pragma.Words[0], pragma.Words[1:]
	name, _, _ := strings.Cut(word.Text, "(")
	stage, isEntry := compiled.StageOfPragma(name)
	sets, isShortcut := c.pipeline.Shortcuts[name]
	switch {
	case isEntry && len(args) == 0:
		problems.Errorf(word.Span, "pragma-needs-function", "#pragma %s needs the name of a function", name)
	case isEntry:
		c.entries[stage] = args[0]
		c.targets.needStage(stage)
	case name == "surface":
		c.surface = pragma
	case name == "target" && len(args) > 0:
		c.targets.ask(args[0].Text, args[1:])
	case name == "kernel" || name == "raytracing":
		problems.Unsupportedf(word.Span, "compute-program", "compute and ray-tracing programs are not supported: OpenGL 4.1 has neither")
	case isShortcut:
		c.declare(word, problems, sets...)
		for _, option := range args {
			c.skipped = append(c.skipped, builtin.SkippedBy[option.Text]...)
		}
	case name == "skip_variants":
		for _, keyword := range args {
			c.skipped = append(c.skipped, keyword.Text)
		}
	case declaresKeywords(name):
		var set pipeline.KeywordSet
		for _, arg := range args {
			if strings.Trim(arg.Text, "_") == "" {
				arg.Text = pipeline.NoKeyword
			}
			set = append(set, arg.Text)
		}
		isDynamic := strings.HasPrefix(name, "dynamic_branch")
		if isDynamic {
			c.dynamic = append(c.dynamic, set...)
		}
		if isDynamic && !slices.Contains(set, pipeline.NoKeyword) || len(set) == 1 && !strings.HasPrefix(name, "multi_compile") {
			set = slices.Insert(set, 0, pipeline.NoKeyword)
		}
		if len(set) > 0 {
			c.declare(word, problems, set)
		}
	case !slices.Contains(idlePragmas, name):
		known := slices.Concat(idlePragmas, []string{"surface", "target", "skip_variants", "multi_compile", "shader_feature"},
			slices.Collect(maps.Keys(c.pipeline.Shortcuts)))
		for stage := range compiled.StageCount {
			known = append(known, stage.Pragma())
		}
		problems.Warnf(word.Span, "unknown-pragma", "unknown pragma %q has no effect%s", name, diag.Suggest(name, known))
	}
}

func declaresKeywords(pragma string) bool {
	for _, suffix := range []string{"_vertex", "_fragment", "_hull", "_domain", "_geometry", "_local"} {
		pragma = strings.TrimSuffix(pragma, suffix)
	}
	return pragma == "multi_compile" || pragma == "shader_feature" || pragma == "dynamic_branch"
}

func (c *code) declare(at preprocess.Word, problems *diag.List, sets ...pipeline.KeywordSet) {
	for _, set := range sets {
		if len(c.keywords) >= maxKeywordSets || len(set) > maxKeywordsPerSet {
			problems.Errorf(at.Span, "too-many-keywords", "a program may have at most %d keyword lines of %d keywords", maxKeywordSets, maxKeywordsPerSet)
			return
		}
		c.keywords = append(c.keywords, set)
	}
}

// keywordsWith returns the program's sets and those that the pass is given, without the skipped keywords.
func (c *code) keywordsWith(given []pipeline.KeywordSet) (sets []pipeline.KeywordSet) {
	isSkipped := func(keyword string) bool { return slices.Contains(c.skipped, keyword) }
	for _, set := range slices.Concat(c.keywords, given) {
		if kept := slices.DeleteFunc(slices.Clone(set), isSkipped); len(kept) > 0 {
			sets = append(sets, kept)
		}
	}
	return sets
}

// preprocess reads the library's headers, then the program, then any generated text.
func (c *code) preprocess(defines map[string]string, headers []string, generated ...diag.Span) (*preprocess.Result, diag.List) {
	var spans []diag.Span
	for _, header := range headers {
		file, err := files.ReadText(builtin.CgLibrary + "/" + header)
		if err != nil {
			return &preprocess.Result{}, diag.From(err)
		}
		spans = append(spans, file.Span())
	}
	defines = maps.Clone(defines)
	defines["SHADER_TARGET"] = strconv.Itoa(c.targets.under(defines))
	for _, keyword := range c.dynamic {
		delete(defines, keyword)
	}
	cfg := c.includes
	cfg.Defines = defines
	return preprocess.Run(cfg, slices.Concat(spans, c.Spans, generated)...)
}

// pass returns a pass that draws this code.
func (c *code) pass(source *shaderlab.Pass, role *pipeline.Role) *Pass {
	return &Pass{
		Name: source.Name, Role: role, Span: source.Span, State: source.State, Source: c.Spans[len(c.Spans)-1],
		OnlyDirectional: source.Tags.Is("PassFlags", "OnlyDirectional"), keywords: c.keywordsWith(nil),
	}
}
