package hunch.app.ui.screen.together;

import hunch.app.ui.mvvm.Field;

/** The name of one person or team. Left empty, it is the one that the field shows faintly. */
public record NameSlot(Field field, String fallback) {
    public Field getField() {
        return field;
    }

    public String getFallback() {
        return fallback;
    }
}
