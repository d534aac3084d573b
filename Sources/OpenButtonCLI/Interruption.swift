import Checker
import Foundation

/// Ends a run tidily on Ctrl-C, or when it is told to end: with a message, no worker left and no file half written.
enum Interruption {
    /// Makes a closed pipe and a file past its size limit errors to report, where they would end the process silently.
    static func surviveFailedWrites() {
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
    }

    /// Call it before any other thread is started, so that all of them leave the signals to this one.
    static func watch() {
        var signals: sigset_t = sigset_t()
        sigemptyset(&signals)
        for number in [SIGINT, SIGTERM, SIGHUP] where !isIgnored(number) { sigaddset(&signals, number) }
        pthread_sigmask(SIG_BLOCK, &signals, nil)
        Thread.detachNewThread { [signals] in end(onAnyOf: signals) }
    }

    /// As under `nohup`.
    private static func isIgnored(_ number: Int32) -> Bool {
        var action: sigaction = sigaction()
        sigaction(number, nil, &action)
        return action.__sigaction_handler.sa_handler != nil
    }

    private static func end(onAnyOf watched: sigset_t) {
        var signals: sigset_t = watched
        var number: Int32 = 0
        guard sigwait(&signals, &number) == 0 else { return }
        // From here on a second Ctrl-C ends the process at once.
        pthread_sigmask(SIG_UNBLOCK, &signals, nil)
        WorkerProcess.stopAll {
            Output.betweenFiles {
                Output.removeScratchFolders()
                let erasure: String = Console.isTerminal(STDERR_FILENO) ? Console.lineErasure : ""
                try? Output.send(Data("\(erasure)openbutton: interrupted\n".utf8), to: STDERR_FILENO)
                // By the signal itself, so that a shell's loop stops too.
                raise(number)
                _exit(128 + number)
            }
        }
    }
}
