import ButtonAudit
import ButtonModel
import Foundation
import ProjectFiles

/// SARIF 2.1.0, for code scanning.
enum SARIFReporter {
    private typealias Object = [String: Any]

    static func text(of report: CheckReport) throws -> String {
        let rules: [Object] = Rules.all.map {
            [
                "id": $0.id, "shortDescription": ["text": $0.summary],
                "fullDescription": ["text": $0.summary + " " + $0.details.replacing("\n", with: " ")],
                "help": ["text": $0.details.replacing("\n", with: " ")],
            ]
        }
        let driver: Object = ["name": "OpenButton", "version": report.toolVersion, "rules": rules]
        let invocation: Object = [
            "executionSuccessful": report.errors.isEmpty,
            "toolExecutionNotifications": report.errors.map { notification($0, level: "error") }
                + report.notices.map { notification($0, level: "note") },
        ]
        let run: Object = [
            "tool": ["driver": driver], "invocations": [invocation], "results": report.findings.map(result),
        ]
        let log: Object = [
            "$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run],
        ]
        let data: Data = try JSONSerialization.data(
            withJSONObject: log, options: [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes])
        return String(decoding: data, as: UTF8.self)
    }

    private static func result(_ finding: Finding) -> Object {
        let file: Substring = finding.path.split(separator: "/").last ?? ""
        let properties: Object = [
            "confidence": finding.confidence.rawValue, "id": finding.id, "locales": finding.locales.map(\.identifier),
        ]
        return [
            "ruleId": finding.rule, "ruleIndex": Rules.ids.firstIndex(of: finding.rule) ?? -1,
            "level": finding.confidence == .certain ? "warning" : "note", "message": message(finding.fullText),
            "locations": [location(finding.path, line: finding.line)],
            "partialFingerprints": ["button/v1": "\(file):\(finding.id):\(finding.rule):\(finding.subject)"],
            "properties": properties,
        ]
    }

    private static func notification(_ diagnostic: Diagnostic, level: String) -> Object {
        [
            "level": level, "message": message(diagnostic.message),
            "locations": [location(diagnostic.path, line: diagnostic.line)],
        ]
    }

    /// Braces would be placeholders, and `[text](target)` a link.
    private static func message(_ text: String) -> Object {
        ["text": text.printable.escaping("{}") { "\($0)\($0)" }.escaping("[]") { "\\\($0)" }]
    }

    private static func location(_ path: String, line: Int?) -> Object {
        var place: Object = ["artifactLocation": ["uri": uri(path)]]
        if let line { place["region"] = ["startLine": max(1, line)] }
        return ["physicalLocation": place]
    }

    private static func uri(_ path: String) -> String {
        let plain: CharacterSet = CharacterSet(
            charactersIn: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/")
        let encoded: String = FilePath.tidy(path).addingPercentEncoding(withAllowedCharacters: plain) ?? ""
        return path.utf8.first == UInt8(ascii: "/") ? "file://" + encoded : encoded
    }
}

extension FilePath {
    /// Without `./` and doubled slashes, which keep a CI service from finding the file in its repository.
    static func tidy(_ path: String) -> String {
        let names: [Substring] = path.split(separator: "/").filter { $0 != "." }
        return path.hasPrefix("/")
            ? "/" + names.joined(separator: "/") : names.isEmpty ? "." : names.joined(separator: "/")
    }
}
