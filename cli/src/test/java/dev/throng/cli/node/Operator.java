package dev.throng.cli.node;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Calls the admin routes for one realm's objects. JSON is written with single quotes. */
record Operator(Endpoints node, String realm) {
  static final String CRATE = "'kind':'crate','x':3,'z':-5,'width':1,'height':1.5,'depth':2";

  private static final ObjectMapper JSON = new ObjectMapper();

  /** This and the next two give "200", or a refusal's status, code and message. */
  String place(String name, String fields) throws Exception {
    return outcome(send("PUT", "/" + name, fields));
  }

  String setOpen(String name, Object open) throws Exception {
    return outcome(send("POST", "/" + name + "/open", "'open':" + open));
  }

  String remove(String name) throws Exception {
    return outcome(send("DELETE", "/" + name, ""));
  }

  /** Each object's JSON, once the zone has started. */
  List<String> list() throws Exception {
    HttpResponse<String> answer =
        await()
            .atMost(Duration.ofMinutes(1))
            .pollDelay(Duration.ZERO)
            .until(() -> send("GET", "", ""), it -> it.statusCode() != 503);
    List<String> objects = new ArrayList<>();
    for (JsonNode object : JSON.readTree(answer.body()).required("objects")) {
      objects.add(object.toString().replace('"', '\''));
    }
    return objects;
  }

  private HttpResponse<String> send(String method, String path, String fields) throws Exception {
    return Http.send(
        HttpRequest.newBuilder(node.admin().resolve("/admin/realms/" + realm + "/objects" + path))
            .header("Authorization", "Bearer " + TestNode.ADMIN_TOKEN)
            .method(method, BodyPublishers.ofString("{" + fields.replace('\'', '"') + "}")));
  }

  private static String outcome(HttpResponse<String> response) throws IOException {
    JsonNode json = JSON.readTree(response.body());
    return response.statusCode() == 200
        ? "200"
        : "%d %s: %s"
            .formatted(
                response.statusCode(), json.get("code").asText(), json.get("message").asText());
  }
}
