package hunch.web.build;

import java.io.File;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Runs TeaVM. Its Maven plugin would, too, but on every build. */
public final class PageCompiler {
    private PageCompiler() {}

    public static void main(String[] args) throws TeaVMToolException {
        var script = new File(args[0]);
        var log = new ConsoleTeaVMToolLog(false);
        var tool = new TeaVMTool();
        tool.setMainClass("hunch.web.PupilPage");
        tool.setTargetDirectory(script.getParentFile());
        tool.setTargetFileName(script.getName());
        tool.setJsModuleType(JSModuleType.NONE);
        tool.setObfuscated(true);
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        tool.generate();
        TeaVMProblemRenderer.describeProblems(tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), log);
        if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
            script.deleteOnExit();
            throw new IllegalStateException("The page uses what TeaVM lacks");
        }
    }
}
