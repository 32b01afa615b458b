version: v2
inputs:
  - directory: ../../protocol/src/main/protobuf
plugins:
  - local: protoc-gen-es
    out: dist/generated
    opt: [target=js+dts, import_extension=js]
