package hunch.web.build;

import hunch.core.input.Refusal;
import org.teavm.extension.spi.reflection.SimpleReflectionPolicy;

/** Lets the page read a refusal's fields. */
public final class RefusalReflection extends SimpleReflectionPolicy {
    @Override
    protected void setup() {
        selectClasses(extending(Refusal.class)).reflectableFields(INSTANCE);
    }
}
