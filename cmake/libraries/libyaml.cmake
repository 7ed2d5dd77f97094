compile(src/api.c src/parser.c src/reader.c src/scanner.c)
target_include_directories(library PRIVATE ${source}/include)
target_compile_definitions(library PRIVATE YAML_DECLARE_STATIC YAML_VERSION_STRING="0.2.5"
  YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=5)
set(headers include/yaml.h)
set(notice License)
