package hunch.app.ui.mvvm;

import hunch.app.messages.Messages;
import hunch.core.guess.Scale;
import hunch.core.input.RefusedException;
import hunch.core.input.Typed;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads a form of labelled numbers. A refusal goes to {@code feedback}, with the label of the field at fault. */
public final class FormReader {
    private final Messages messages;
    private final Field feedback;
    private String labelBeingRead = "";

    public FormReader(Messages messages, Field feedback) {
        this.messages = messages;
        this.feedback = feedback;
    }

    /** What the form holds, or nothing if that was refused. */
    public <T> Optional<T> read(Supplier<T> form) {
        labelBeingRead = "";
        try {
            return Optional.of(form.get());
        } catch (RefusedException refused) {
            String problem = messages.problems().of(refused.refusal());
            feedback.problem(
                    labelBeingRead.isEmpty()
                            ? problem
                            : messages.text("common.about", messages.text(labelBeingRead), problem));
            return Optional.empty();
        }
    }

    /** For use within {@link #read}. */
    public int number(String labelKey, Field field) {
        labelBeingRead = labelKey;
        int number = Typed.wholeNumber(field.getText(), -Scale.Numbers.LIMIT, Scale.Numbers.LIMIT);
        labelBeingRead = "";
        return number;
    }
}
