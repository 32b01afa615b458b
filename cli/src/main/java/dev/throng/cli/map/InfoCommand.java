package dev.throng.cli.map;

import com.google.gson.FormattingStyle;
import com.google.gson.stream.JsonWriter;
import dev.throng.content.MapFolder;
import dev.throng.content.document.DocumentException;
import dev.throng.engine.map.GameMap;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Box;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code throng map info}. */
@Command(name = "info", description = "Describe a map in JSON: its triangles, bounds and markers.")
final class InfoCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();
  @Mixin MapArgument argument = new MapArgument();

  @Override
  public Integer call() throws IOException, DocumentException {
    MapFolder folder = argument.read();
    GameMap map = folder.map();
    PrintWriter out = spec.commandLine().getOut();
    JsonWriter json = new JsonWriter(out);
    json.setFormattingStyle(FormattingStyle.PRETTY);
    json.beginObject();
    json.name("name").value(map.name());
    json.name("triangles").value(folder.triangleCount());
    json.name("bounds").beginObject();
    write(json, "min", folder.bounds().min());
    write(json, "max", folder.bounds().max());
    json.endObject();
    json.name("procedural").value(folder.procedural());
    json.name("chunkSize").value(Metres.of(map.layout().chunkMm()));
    write(json, "biomes", map.biomes().stream().map(GameMap.Biome::name).toList());
    write(json, "props", map.propKinds());
    json.name("markers").beginArray();
    for (Landmark landmark : Landmark.of(folder)) {
      write(json, landmark);
    }
    json.endArray();
    write(json, "faults", folder.faults());
    json.endObject();
    out.println();
    return 0;
  }

  private static void write(JsonWriter json, Landmark landmark) throws IOException {
    json.beginObject();
    json.name("kind").value(landmark.kind().word());
    json.name("name").value(landmark.name());
    write(json, "position", landmark.position());
    json.name("facing").value(Math.round(landmark.facing() * 360.0 / 256));
    Box box = landmark.box();
    if (box != null) {
      write(json, "size", new Position(box.widthMm(), box.heightMm(), box.depthMm()));
    }
    json.endObject();
  }

  private static void write(JsonWriter json, String name, Position mm) throws IOException {
    json.name(name)
        .jsonValue(List.of(Metres.of(mm.x()), Metres.of(mm.y()), Metres.of(mm.z())).toString());
  }

  private static void write(JsonWriter json, String name, List<?> texts) throws IOException {
    json.name(name).beginArray();
    for (Object text : texts) {
      json.value(text.toString());
    }
    json.endArray();
  }
}
