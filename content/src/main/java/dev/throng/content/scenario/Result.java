package dev.throng.content.scenario;

import dev.throng.content.document.Fault;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a scenario went.
 *
 * @param failure null if it passed
 * @param played on the zone's clock
 * @param log the last lines that scripts wrote
 * @param hiddenState whether it failed only because its scripts were started afresh as it went
 */
public record Result(
    @Nullable Fault failure, Duration played, List<String> log, boolean hiddenState) {}
