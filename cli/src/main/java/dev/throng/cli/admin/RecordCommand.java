package dev.throng.cli.admin;

import dev.throng.cli.node.NodeOptions;
import dev.throng.content.document.DocumentException;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code throng admin record}. */
@Command(
    name = "record",
    description = "Write out what each zone has recorded, and print the files for 'throng replay'.",
    footer = AdminCommand.FOOTER,
    sortOptions = false,
    sortSynopsis = false)
final class RecordCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();
  @Mixin NodeOptions options = new NodeOptions();

  @Override
  public Integer call() throws IOException, DocumentException, InterruptedException {
    AdminClient.Reply reply =
        new AdminClient(options.settings()).post("/admin/recordings", Duration.ofMinutes(2));
    if (!reply.code().isEmpty()) {
      throw new IOException(reply.message());
    }
    PrintWriter out = spec.commandLine().getOut();
    reply.body().path("files").forEach(file -> out.println(file.asText()));
    out.flush();
    return ExitCode.OK;
  }
}
