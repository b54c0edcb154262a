package hunch.app.messages;

import hunch.app.model.Language;
import hunch.core.input.Refusal;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A refusal's fields, which are the arguments of its message. The web page has a class in its place. */
final class RefusalArguments {
    private RefusalArguments() {}

    static List<Object> of(Refusal refusal, Language language) {
        var arguments = new ArrayList<>();
        for (RecordComponent field : refusal.getClass().getRecordComponents()) {
            try {
                arguments.add(field.getAccessor().invoke(refusal));
            } catch (ReflectiveOperationException impossible) {
                throw new IllegalStateException(impossible);
            }
        }
        if (refusal instanceof Refusal.ListAlphabet other) {
            String id = other.alphabetIds().contains(language.id())
                    ? language.id()
                    : other.alphabetIds().get(0);
            arguments.set(2, id);
            arguments.add(Locale.forLanguageTag(id).getDisplayLanguage(language.locale()));
        }
        return arguments;
    }
}
