package hunch.app.desktop.base;

import hunch.app.text.Words;
import hunch.core.guess.Scale;
import hunch.core.input.RefusedException;
import hunch.core.input.Typed;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads a form of labelled numbers. A refusal goes to its verdict, after the label of the field at fault if one is. */
public final class FormReader {
    private final Words words;
    private final Field verdict;
    private String labelInHand = "";

    public FormReader(Words words, Field verdict) {
        this.words = words;
        this.verdict = verdict;
    }

    /** What the form holds, or nothing if that was refused. */
    public <T> Optional<T> read(Supplier<T> form) {
        labelInHand = "";
        try {
            return Optional.of(form.get());
        } catch (RefusedException refused) {
            String problem = words.problems().of(refused.refusal());
            verdict.problem(
                    labelInHand.isEmpty() ? problem : words.text("common.about", words.text(labelInHand), problem));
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
