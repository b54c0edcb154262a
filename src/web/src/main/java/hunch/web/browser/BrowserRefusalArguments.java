package hunch.web.browser;

import hunch.app.model.Language;
import hunch.core.input.Refusal;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

final class BrowserRefusalArguments {
    private BrowserRefusalArguments() {}

    // TeaVM knows no record components, but lists fields in their order.
    static List<Object> of(Refusal refusal, Language language) {
        var arguments = new ArrayList<>();
        for (Field field : refusal.getClass().getDeclaredFields()) {
            try {
                field.setAccessible(true);
                arguments.add(field.get(refusal));
            } catch (IllegalAccessException impossible) {
                throw new IllegalStateException(impossible);
            }
        }
        return arguments;
    }
}
