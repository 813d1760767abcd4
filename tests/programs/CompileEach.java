import java.io.File;
import javax.tools.ToolProvider;

/** Does `javac FILE` for each file, as if in its folder. Arguments: where classes go, and files. */
class CompileEach {
    public static void main(String[] args) {
        for (int at = 1; at < args.length; at++) {
            File home = new File(args[at]).getParentFile();
            File classes = new File(args[0], home.getName());
            classes.mkdir();
            String[] words = {"-cp", home.getPath(), "-d", classes.getPath(), args[at]};
            if (ToolProvider.getSystemJavaCompiler().run(null, null, null, words) != 0) System.exit(1);
        }
    }
}
