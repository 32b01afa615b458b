package dev.throng.server.social.gate;

import dev.throng.engine.plugin.TextUse;
import dev.throng.engine.rules.MessageKind;
import dev.throng.engine.script.Review;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.GameMessage;
import dev.throng.protocol.message.MailSend;
import dev.throng.protocol.message.Value;
import dev.throng.server.social.Checked;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The gate for the texts in an action that is bound for a zone, which shows them to its scripts
 * itself. One that has no words passes even a mute, so the muted can still send a parcel.
 */
record Screening(Society society, Checks checks) {
  /** A text, and how to put another in its place. */
  private record Field(Form form, String text, Consumer<String> replace) {}

  Checked<Action> screen(Guest author, Action action) {
    if (action.hasMailSend()) {
      Action.Builder copy = action.toBuilder();
      return screen(author, copy, fieldsOf(copy.getMailSendBuilder()));
    } else if (action.hasGameMessage()) {
      for (MessageKind kind : society.rules().messages().values()) {
        if (kind.id() == action.getGameMessage().getId()) {
          Action.Builder copy = action.toBuilder();
          return screen(author, copy, fieldsOf(copy.getGameMessageBuilder(), kind));
        }
      }
    }
    return new Checked.Passed<>(action);
  }

  private Checked<Action> screen(Guest author, Action.Builder action, List<Field> fields) {
    Checked<List<Field>> clean = clean(fields);
    return clean
        .and(
            all ->
                all.stream().allMatch(field -> field.text().isEmpty())
                    ? clean
                    : checks.unlessMuted(author, all).and(_ -> checks.atRate(author, all)))
        .and(
            all -> {
              all.forEach(field -> field.replace().accept(checks.mask(field.text())));
              return new Checked.Passed<>(action.build());
            });
  }

  private static Checked<List<Field>> clean(List<Field> fields) {
    List<Field> clean = new ArrayList<>();
    for (Field field : fields) {
      switch (field.form().clean(field.text(), 0)) {
        case Checked.Passed<String>(String text) ->
            clean.add(new Field(field.form(), text, field.replace()));
        case Checked.Failed<String>(var refusal) -> {
          return new Checked.Failed<>(refusal);
        }
      }
    }
    return new Checked.Passed<>(clean);
  }

  private List<Field> fieldsOf(MailSend.Builder letter) {
    return List.of(
        new Field(formOf(TextUse.MAIL_SUBJECT), letter.getSubject(), letter::setSubject),
        new Field(formOf(TextUse.MAIL_BODY), letter.getBody(), letter::setBody));
  }

  /** The zone refuses a value of another type. */
  private static List<Field> fieldsOf(GameMessage.Builder message, MessageKind kind) {
    List<Field> fields = new ArrayList<>();
    for (Map.Entry<String, MessageKind.Field> declared : kind.fields().entrySet()) {
      String name = declared.getKey();
      Value value = message.getFieldsOrDefault(name, Value.getDefaultInstance());
      if (declared.getValue().speech() && value.hasText()) {
        fields.add(
            new Field(
                Form.of(TextUse.MESSAGE, declared.getValue().maxLength()),
                value.getText(),
                text -> message.putFields(name, Value.newBuilder().setText(text).build())));
      }
    }
    return fields;
  }

  private Form formOf(TextUse use) {
    return Form.of(use, Review.longest(use, society.rules()));
  }
}
