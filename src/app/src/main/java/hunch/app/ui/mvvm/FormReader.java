package hunch.app.ui.mvvm;

import hunch.app.messages.Messages;
import hunch.core.guess.Scale;
import hunch.core.input.RefusedException;
import hunch.core.input.Typed;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads a form of labelled numbers. A refusal goes to its verdict, after the label of the field at fault if one is. */
public final class FormReader {
    private final Messages messages;
    private final Field verdict;
    private String labelInHand = "";

    public FormReader(Messages messages, Field verdict) {
        this.messages = messages;
        this.verdict = verdict;
    }

    /** What the form holds, or nothing if that was refused. */
    public <T> Optional<T> read(Supplier<T> form) {
        labelInHand = "";
        try {
            return Optional.of(form.get());
        } catch (RefusedException refused) {
            String problem = messages.problems().of(refused.refusal());
            verdict.problem(
                    labelInHand.isEmpty()
                            ? problem
                            : messages.text("common.about", messages.text(labelInHand), problem));
            return Optional.empty();
        }
    }

    /** For use within {@link #read}. */
    public int number(String labelKey, Field field) {
        labelInHand = labelKey;
        int number = Typed.wholeNumber(field.getText(), -Scale.Numbers.LIMIT, Scale.Numbers.LIMIT);
        labelInHand = "";
        return number;
    }
}
