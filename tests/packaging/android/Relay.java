package relay;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Lets jvm.py call into the shell, and relays the shell's calls on Android back to it, a line each. */
public class Relay {
    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static final List<Object> objects = new ArrayList<>();

    public static void main(String[] arguments) {
        serve();
    }

    /** The body of every stand-in method. */
    public static Object call(Object self, String method, Object... arguments) {
        StringBuilder line = new StringBuilder("call " + encode(self) + " " + encode(method));
        for (Object argument : arguments) line.append(" ").append(encode(argument));
        System.out.println(line);
        return serve();
    }

    /** Obeys commands until one returns from the call in progress, or throws out of it. */
    static Object serve() {
        while (true) {
            String[] words = read().split(" ");
            Object[] values = Arrays.stream(words).skip(1).map(Relay::decode).toArray();
            if (words[0].equals("return")) return values[0];
            if (words[0].equals("throw")) Relay.<RuntimeException>raise((Throwable) values[0]);
            try {
                System.out.println("return " + encode(obey(words[0], values)));
            } catch (Throwable error) {
                StringWriter trace = new StringWriter();
                error.printStackTrace(new PrintWriter(trace));
                System.out.println("crash " + encode(trace.toString()));
            }
        }
    }

    static Object obey(String command, Object[] values) throws Exception {
        if (command.equals("set")) {
            values[0].getClass().getField((String) values[1]).set(values[0], values[2]);
            return null;
        }
        if (command.equals("array")) {
            Object array = Array.newInstance(values[0].getClass(), 1);
            Array.set(array, 0, values[0]);
            return array;
        }
        if (command.equals("new")) {
            Object[] arguments = Arrays.copyOfRange(values, 1, values.length);
            Class<?>[] types = Arrays.stream(arguments).map(Object::getClass).toArray(Class[]::new);
            return Class.forName((String) values[0]).getConstructor(types).newInstance(arguments);
        }
        for (Method method : values[0].getClass().getDeclaredMethods()) {
            if (method.getName().equals(values[1]) && method.getParameterCount() == values.length - 2) {
                method.trySetAccessible();
                return method.invoke(values[0], Arrays.copyOfRange(values, 2, values.length));
            }
        }
        throw new NoSuchMethodException(values[1].toString());
    }

    static String encode(Object value) {
        Base64.Encoder base64 = Base64.getEncoder();
        if (value == null) return "n";
        if (value instanceof Boolean) return (Boolean) value ? "t" : "f";
        if (value instanceof Number) return "i" + value;
        if (value instanceof byte[]) return "b" + base64.encodeToString((byte[]) value);
        if (value instanceof String) return "s" + base64.encodeToString(((String) value).getBytes(StandardCharsets.UTF_8));
        if (!objects.contains(value)) objects.add(value);
        return "o" + objects.indexOf(value);
    }

    static Object decode(String word) {
        String rest = word.substring(1);
        switch (word.charAt(0)) {
            case 'n': return null;
            case 't': return true;
            case 'f': return false;
            case 'i': return Integer.valueOf(rest);
            case 'b': return Base64.getDecoder().decode(rest);
            case 's': return new String(Base64.getDecoder().decode(rest), StandardCharsets.UTF_8);
            default: return objects.get(Integer.parseInt(rest));
        }
    }

    static String read() {
        try {
            String line = in.readLine();
            if (line == null) System.exit(0);
            return line;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    @SuppressWarnings("unchecked")
    static <T extends Throwable> void raise(Throwable error) throws T {
        throw (T) error;
    }
}
