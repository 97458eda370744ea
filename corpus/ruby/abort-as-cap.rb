require "openai"

def title(client, request)
  failures = 0
  begin
    client.chat(parameters: request) # expect: info "up to 3 attempts"
  rescue Faraday::Error
    failures += 1
    abort "giving up" if failures >= 3
    retry
  end
end

def summary(client, request, upload)
  failures = 0
  begin
    client.chat(parameters: request) # expect: warning
  rescue Faraday::Error
    failures += 1
    upload.abort if failures >= 3
    retry
  end
end

def tags(client, request)
  failures = 0
  begin
    client.chat(parameters: request) # expect: info
  rescue Faraday::Error
    (failures += 1) < 3 or raise
    retry
  end
end
