package dev.throng.cli.bench.cluster;

import static dev.throng.cli.bench.report.Figures.round;

import com.google.gson.JsonObject;

/** What the api node and the stores have done: in all, for one operation, or in one second. */
record Usage(
    double apiCpuMs,
    double databaseCpuMs,
    double redisCpuMs,
    double transactions,
    double commands) {
  Usage minus(Usage other) {
    return new Usage(
        apiCpuMs - other.apiCpuMs,
        databaseCpuMs - other.databaseCpuMs,
        redisCpuMs - other.redisCpuMs,
        transactions - other.transactions,
        commands - other.commands);
  }

  Usage times(double factor) {
    return new Usage(
        apiCpuMs * factor,
        databaseCpuMs * factor,
        redisCpuMs * factor,
        transactions * factor,
        commands * factor);
  }

  Usage withCountsOf(Usage other) {
    return new Usage(apiCpuMs, databaseCpuMs, redisCpuMs, other.transactions, other.commands);
  }

  JsonObject toJson() {
    JsonObject figures = countsToJson();
    figures.addProperty("api_cpu_ms", round(apiCpuMs, 2));
    figures.addProperty("database_cpu_ms", round(databaseCpuMs, 2));
    figures.addProperty("redis_cpu_ms", round(redisCpuMs, 2));
    return figures;
  }

  JsonObject countsToJson() {
    var figures = new JsonObject();
    figures.addProperty("transactions", round(transactions, 1));
    figures.addProperty("redis_commands", round(commands, 1));
    return figures;
  }
}
