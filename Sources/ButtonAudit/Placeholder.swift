// Sources of the ButtonAudit module replace this file.
